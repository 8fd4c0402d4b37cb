import type { Rule } from '../game/five';
import { type Point, samePoint } from '../game/point';
import { type Illegal, type Move, whyIllegal } from '../game/position';
import { fail, ok, type Result } from '../game/result';
import { type GameRecord, mainLine, type RecordNode } from '../records/record';
import { type Step, stepAfter, stepsOf } from './step';

export type { GameRecord, Problem, RecordNode, Verdict } from '../records/record';

/** Moves that are not in the record, played after the step numbered `from`. */
export interface Detour {
  readonly kind: 'trial' | 'forced-win';
  readonly from: number;
}

/** A reader's place in a game. Nothing here changes the record. */
export interface Study {
  readonly game: GameRecord;
  readonly rule: Rule;
  /** One way through the record, from its root to an end. */
  readonly line: readonly Step[];
  /** `line` itself, or its first steps and then the detour. */
  readonly shown: readonly Step[];
  readonly detour?: Detour;
  /** The step of `shown` that is on the board. */
  readonly at: number;
}

/** Opens at the end of the main line. */
export function startStudy(game: GameRecord, rule: Rule = game.rule ?? 'freestyle'): Study {
  return along(game, rule, mainLine(game.root), Infinity);
}

export function goTo(study: Study, at: number): Study {
  return { ...study, at: Math.min(at, study.shown.length - 1) };
}

/** Steps into one of the current step's continuations, and makes it the line. */
export function followVariation(study: Study, index: number): Study {
  const { game, rule, shown, at } = study;
  const node = shown[at].continuations.at(index);
  if (!node) return study;
  if (node === study.line[at + 1]?.node) return leaveDetour(study, at + 1);
  const before = shown.slice(0, at + 1).map((step) => step.node);
  return along(game, rule, [...before, ...mainLine(node)], at + 1);
}

/** Follows the record where it has this move, and otherwise takes a detour. */
export function tryMove(study: Study, point: Point): Result<Study, Illegal> {
  const { position, continuations, choices } = study.shown[study.at];
  const recorded = choices.findIndex(({ move }) => move?.point && samePoint(move.point, point));
  if (recorded >= 0) {
    const followed = followVariation(study, recorded);
    return ok(continuations[recorded].move ? followed : followVariation(followed, 0));
  }
  const illegal = whyIllegal(position, point);
  return illegal ? fail(illegal) : ok(takeDetour(study, 'trial', [point]));
}

/** Lays `moves` after the current step, and stands on the first of them. */
export function takeDetour(study: Study, kind: Detour['kind'], moves: readonly Move[]): Study {
  const shown = study.shown.slice(0, study.at + 1);
  for (const point of moves) {
    const { position } = shown[shown.length - 1];
    shown.push(stepAfter(position, { move: { colour: position.toMove, point } }));
  }
  const from = Math.min(study.at, study.detour?.from ?? Infinity);
  return goTo({ ...study, shown, detour: { kind, from } }, study.at + 1);
}

/** Returns to the record: by default, to where the detour left it. */
export function leaveDetour(study: Study, at = placeInLine(study)): Study {
  return goTo({ ...study, shown: study.line, detour: undefined }, at);
}

/**
 * The same place in a game that was edited, or under another rule. A reader who stood at the end
 * stays at the end, and so sees the moves that a program appends.
 */
export function restudy(study: Study, game: GameRecord, rule: Rule): Study {
  const nodes = [game.root];
  for (const [index, { continuations }] of study.line.entries()) {
    let node = nodes[index].next;
    for (let skip = continuations.indexOf(study.line[index + 1]?.node); skip > 0; skip--)
      node = node?.sibling ?? node;
    if (!node) break;
    nodes.push(node);
  }
  const at = placeInLine(study);
  const whole = [...nodes.slice(0, -1), ...mainLine(nodes[nodes.length - 1])];
  return along(game, rule, whole, at === study.line.length - 1 ? Infinity : at);
}

function placeInLine({ at, detour }: Study): number {
  return Math.min(at, detour?.from ?? at);
}

function along(game: GameRecord, rule: Rule, nodes: readonly RecordNode[], at: number): Study {
  const line = stepsOf(nodes, rule, game.size);
  return goTo({ game, rule, line, shown: line, at: 0 }, at);
}

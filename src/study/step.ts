import type { Rule } from '../game/five';
import { type Foul, foulAt } from '../game/foul';
import { cellOf, EMPTY, stoneOf } from '../game/grid';
import { type Colour, pointsOf } from '../game/point';
import { colourAt, emptyPosition, madeIdleOverline, place, type Position } from '../game/position';
import {
  childrenOf,
  firstStepOf,
  type RecordMove,
  type RecordNode,
  type Setup,
} from '../records/record';

/** A node of a record, with the position that it leaves. */
export interface Step {
  readonly node: RecordNode;
  readonly position: Position;
  /** What is notable about the move: it was forbidden, or made a line too long to win. */
  readonly remark?: Foul | 'idle-overline';
  /** The ways in which the record goes on, the main line first. */
  readonly continuations: readonly RecordNode[];
  /** For each continuation, the step that it is known by. */
  readonly choices: readonly RecordNode[];
}

/** Plays `nodes` one after another, from the empty board. */
export function stepsOf(nodes: readonly RecordNode[], rule: Rule, size: number): Step[] {
  let position = emptyPosition(rule, size);
  return nodes.map((node, index) => {
    const step = stepAfter(position, node);
    // Records do not always alternate, and say who is to move by the move that follows.
    const toMove = nodes[index + 1]?.move?.colour ?? step.position.toMove;
    position = { ...step.position, toMove };
    return { ...step, position };
  });
}

export function stepAfter(before: Position, node: RecordNode): Step {
  const { move, setup } = node;
  const continuations = childrenOf(node);
  const links = { node, continuations, choices: continuations.map(firstStepOf) };
  if (!move) return { ...links, position: setup ? arrange(before, setup) : before };
  const position = place({ ...before, toMove: move.colour }, move.point);
  const remark = foulOf(before, move) ?? (madeIdleOverline(position) ? 'idle-overline' : undefined);
  return { ...links, position, remark };
}

function foulOf({ rule, grid }: Position, { colour, point }: RecordMove): Foul | undefined {
  return rule === 'renju' && colour === 'black' && point ? foulAt(grid, cellOf(point)) : undefined;
}

function arrange(before: Position, { patches, toMove }: Setup): Position {
  if (patches.length === 0) return { ...before, toMove: toMove ?? before.toMove };
  const grid = before.grid.slice();
  for (const { colour, from, to } of patches) {
    const stone = colour ? stoneOf(colour) : EMPTY;
    for (let y = from.y; y <= to.y; y++)
      grid.fill(stone, cellOf({ x: from.x, y }), cellOf({ x: to.x, y }) + 1);
  }
  const arranged = { ...before, grid, moves: [], ending: undefined };
  return { ...arranged, toMove: toMove ?? turnByCount(arranged) };
}

function turnByCount(position: Position): Colour {
  const stones = pointsOf(position.size).map((point) => colourAt(position, point));
  const count = (colour: Colour): number => stones.filter((stone) => stone === colour).length;
  return count('black') > count('white') ? 'white' : 'black';
}

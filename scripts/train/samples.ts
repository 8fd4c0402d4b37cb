import * as board from '../../src/engine/board';
import { candidateCount, candidates, listCandidates } from '../../src/engine/candidates';
import { PATTERNS } from '../../src/engine/patterns';
import { describeMove, TERMS, terms } from '../../src/engine/promise-terms';
import { winChanceOf } from '../../src/engine/scores';
import { forcedCell, UNDECIDED, verdict, winByFours } from '../../src/engine/threat-search';
import { cellOf } from '../../src/game/grid';
import { DEFAULT_SIZE } from '../../src/game/point';
import { emptyPosition } from '../../src/game/position';
import type { Lesson, Step } from './lessons';

export interface PositionSample {
  /** For the mover and then the opponent: each pattern, and how many more it has than at the start. */
  readonly counts: readonly [Int16Array, Int16Array];
  readonly winChance: number;
}

/** The terms of each candidate in turn. The teacher's move is the first. */
export type ChoiceSample = Uint16Array;

/** How much of a position's worth is taken from what the game went on to show. */
const HINDSIGHT = 0.7;

export interface Samples {
  readonly positions: PositionSample[];
  readonly choices: ChoiceSample[];
}

export function samplesOf(lessons: readonly Lesson[]): Samples {
  const replayed = lessons.map(replay);
  return {
    positions: replayed.flatMap(({ positions }) => positions),
    choices: replayed.flatMap(({ choices }) => choices),
  };
}

function replay({ rule, opening, steps }: Lesson): Samples {
  const positions: PositionSample[] = [];
  const choices: ChoiceSample[] = [];
  board.loadPosition(emptyPosition(rule, DEFAULT_SIZE));
  for (const point of opening) board.makeMove(cellOf(point));
  const winChances = winChancesOf(steps);
  steps.forEach(({ best, slip }, i) => {
    const winChance = winChances[i];
    if (needsJudgement() && winChance !== undefined) {
      positions.push({ counts: [countsOf(board.mover()), countsOf(board.waiter())], winChance });
      // In a lost position every move is as good as another.
      const choice = winChance > 0 && choiceOf(cellOf(best));
      if (choice) choices.push(choice);
    }
    board.makeMove(cellOf(slip ?? best));
  });
  return { positions, choices };
}

/** Blends each opinion with the later ones, which saw further, as long as the best move was played. */
export function winChancesOf(steps: readonly Step[]): (number | undefined)[] {
  let later: number | undefined;
  const backwards = steps.toReversed().map(({ opinion, slip }) => {
    const shown = slip || later === undefined ? undefined : 1 - later;
    if (!opinion) return (later = shown);
    if ('pliesToFive' in opinion) return (later = Number(opinion.pliesToFive > 0));
    const guessed = winChanceOf(opinion.score);
    return (later = guessed + HINDSIGHT * ((shown ?? guessed) - guessed));
  });
  return backwards.reverse();
}

/** The search settles forced positions by itself, so no weights need be spent on them. */
function needsJudgement(): boolean {
  return verdict(0) === UNDECIDED && forcedCell() === board.NO_CELL && winByFours(0) === UNDECIDED;
}

const gained = new Int16Array(PATTERNS);

function countsOf(stone: number): Int16Array {
  gained.fill(0);
  for (let change = 0; change < board.changesAt[board.height]; change++) {
    gained[board.halfOf(board.patternsAfter[change], stone)]++;
    gained[board.halfOf(board.patternsBefore[change], stone)]--;
  }
  const counts: number[] = [];
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    if (gained[pattern] !== 0) counts.push(pattern, gained[pattern]);
  }
  return new Int16Array(counts);
}

function choiceOf(best: number): ChoiceSample | undefined {
  const isAnswer = listCandidates();
  const cells = [...candidates.subarray(0, candidateCount)];
  const others = cells.filter((cell) => cell !== best && !board.isForbidden(cell));
  if (!cells.includes(best) || others.length === 0) return undefined;
  const sample = new Uint16Array((others.length + 1) * TERMS);
  [best, ...others].forEach((cell, i) => {
    describeMove(cell, isAnswer);
    for (let term = 0; term < TERMS; term++) sample[i * TERMS + term] = terms[term];
  });
  return sample;
}

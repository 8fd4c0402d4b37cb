import { BLACK, CELLS } from '../game/grid';
import { MAX_SIZE } from '../game/point';
import { mover } from './board';
import { candidateCount, candidates, listCandidates } from './candidates';
import { describeMove, terms } from './promise-terms';
import { MAX_PLY } from './scores';
import weights from './weights.generated.json';

const ordering = Int16Array.from(weights.ordering);

const MAX_MOVES = MAX_SIZE ** 2;
const CELL_BITS = Math.log2(CELLS);
/** The most promise that history adds or takes, kept in finer units. */
const MAX_HISTORY = 160;
const HISTORY_UNIT = 16;
/** How far, in 1,024ths, one unit of weight moves a cell's history towards its limit. */
const HISTORY_STEP = 46;

/** Per ply, the moves not yet taken, each as its promise above its cell. */
const queues = new Int32Array(MAX_PLY * MAX_MOVES);
const lengths = new Int32Array(MAX_PLY);

/** Per colour and cell, how a move has fared elsewhere in this search. */
const history = new Int32Array(2 * CELLS);

/** How likely a move is to be the best, as a logarithm, by the fitted weights alone. */
export function promiseOf(cell: number, isAnswer: boolean): number {
  describeMove(cell, isAnswer);
  return (
    ordering[terms[0]] +
    ordering[terms[1]] +
    ordering[terms[2]] +
    ordering[terms[3]] +
    ordering[terms[4]]
  );
}

export function forgetHistory(): void {
  history.fill(0);
}

/** Queues the mover's candidates, and says whether they are the only answers to a threat. */
export function queueMoves(ply: number): boolean {
  const isAnswer = listCandidates();
  const side = (mover() - BLACK) * CELLS;
  const count = candidateCount;
  for (let i = 0; i < count; i++) {
    const cell = candidates[i];
    const promise = promiseOf(cell, isAnswer) + ((history[side + cell] / HISTORY_UNIT) | 0);
    queues[ply * MAX_MOVES + i] = (promise << CELL_BITS) | cell;
  }
  lengths[ply] = count;
  return isAnswer;
}

export function hasQueuedMoves(ply: number): boolean {
  return lengths[ply] > 0;
}

/** Takes the most promising entry. Few are ever taken, so sorting the queue would be wasted. */
export function takeEntry(ply: number): number {
  const first = ply * MAX_MOVES;
  const last = first + --lengths[ply];
  let best = last;
  let entry = queues[last];
  for (let i = first; i < last; i++) {
    if (queues[i] > entry) entry = queues[(best = i)];
  }
  queues[best] = queues[last];
  return entry;
}

export function cellIn(entry: number): number {
  return entry & (CELLS - 1);
}

export function promiseIn(entry: number): number {
  return entry >> CELL_BITS;
}

/** Moves a cell's history towards its limit: up for a positive `weight`, down for a negative one. */
export function noteHistory(cell: number, weight: number): void {
  const index = (mover() - BLACK) * CELLS + cell;
  const limit = Math.sign(weight) * MAX_HISTORY * HISTORY_UNIT;
  history[index] +=
    ((limit - history[index]) * Math.min(Math.abs(weight) * HISTORY_STEP, 512)) >> 10;
}

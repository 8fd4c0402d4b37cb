/** How hard the search prunes, reduces and extends. The figures were tuned by playing games. */
import { PROMISE_UNIT } from './weight-layout';

/** Depth is counted in sixteenths of a ply, so that reductions can be fine and still be integers. */
export const PLY = 16;
export const MAX_DEPTH = 60 * PLY;

export const FUTILITY_PER_PLY = 70;
export const FUTILITY_BASE = 20;
export const RAZOR_DEPTH = 40;
export const RAZOR_BASE = 60;
export const RAZOR_PER_PLY = 80;
export const FUTILITY_THREAT = 60;
export const HIGH_MARGIN = 60;
export const HIGH_REDUCTION = 0;
export const ANSWER_GAP = 64;
export const ROOT_RELIEF = 8;
export const PASS_MARGIN = 200;
export const PASS_REDUCTION = 56;

export const BLOCK_EXTENSION = 3;
export const ANSWER_EXTENSION = 8;
export const SINGULAR_DEPTH = 96;
export const SINGULAR_MARGIN = 6;
export const UNKNOWN_REDUCTION = 7;
export const CUT_REDUCTION = 20;
export const PV_RELIEF = 13;
export const DELAY_REDUCTION = 16;
export const LATENESS_REDUCTION = 10;
export const GAP_REDUCTION = 11;
export const THREAT_RELIEF = 3;
export const CHILD_REDUCTION = 8;
export const EVAL_REDUCTION = 4;

export const BASE_MOVES = 3;
export const MOVES_PER_PLY = 16;
export const BASE_GAP = 150;
export const GAP_PER_PLY = 48;
export const LOST_BASE_MOVES = 8;
export const LOST_MOVES_PER_PLY = 5;

export const KILLER_BONUS = 28;
export const COUNTER_BONUS = 32;
export const MAX_HISTORY = 100;
export const HISTORY_STEP = 24;

const LOGARITHMS = Int32Array.from({ length: 512 }, (_, n) => 16 * Math.log(Math.max(n, 1)));

/** How far above beta the evaluation must be, for the node to be cut without a search. */
export function futilityMargin(depth: number, isImproving: boolean): number {
  return FUTILITY_BASE + ((FUTILITY_PER_PLY * (isImproving ? depth - PLY / 2 : depth)) >> 4);
}

/** How far below alpha the evaluation must be, for only a win by fours to be worth looking for. */
export function razorMargin(depth: number): number {
  return RAZOR_BASE + ((RAZOR_PER_PLY * depth) >> 4);
}

/** Whether a move is too late in the order, or too far behind the first in promise, to be tried. */
export function isHopeless(depth: number, tried: number, gap: number): boolean {
  return (
    tried >= BASE_MOVES + ((MOVES_PER_PLY * depth) >> 8) ||
    gap > BASE_GAP + ((GAP_PER_PLY * depth) >> 4)
  );
}

/** How many moves must lose, before the rest are presumed to. */
export function movesBeforeDespair(depth: number): number {
  return LOST_BASE_MOVES + ((LOST_MOVES_PER_PLY * depth) >> 4);
}

export function lateMoveReduction(depth: number, tried: number, gap: number): number {
  const lateness = (LOGARITHMS[(depth >> 4) + 1] * LOGARITHMS[tried + 1] * LATENESS_REDUCTION) >> 8;
  return lateness + (((gap * GAP_REDUCTION) / PROMISE_UNIT) | 0);
}

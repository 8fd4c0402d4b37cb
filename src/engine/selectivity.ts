/** How hard the search prunes, reduces and extends. The figures were tuned by playing games. */
import { PROMISE_UNIT } from './weight-layout';

/** Depth is counted in sixteenths of a ply, so that reductions can be fine and still be integers. */
export const PLY = 16;

/** Answering an open three is half forced, so it costs half a ply. */
export const ANSWER_EXTENSION = 8;
/** For a position with no best move on record, which is seldom an important one. */
export const UNKNOWN_REDUCTION = 9;
/** For later moves where the first was expected to cause a cut-off. */
export const CUT_REDUCTION = 22;
/** For a four that only puts off answering a three. */
export const DELAY_REDUCTION = 26;
/** Taken off the reductions on the principal variation, and again at the root. */
export const PV_RELIEF = 22;
export const ROOT_RELIEF = 14;

const LOGARITHMS = Int32Array.from({ length: 512 }, (_, n) => 16 * Math.log(Math.max(n, 1)));

/** `amount` for each ply of `depth`. */
function perPly(amount: number, depth: number): number {
  return (amount * depth) >> 4;
}

/** How far above beta the evaluation must be, for the node to be cut without a search. */
export function futilityMargin(depth: number, isImproving: boolean, facesThree: boolean): number {
  return (facesThree ? 150 : 45) + perPly(85, isImproving ? depth - PLY / 2 : depth);
}

/** Whether a move is too late in the order, or too far behind the first in promise, to be tried. */
export function isHopeless(depth: number, tried: number, gap: number): boolean {
  return tried >= 3 + (perPly(11, depth) >> 3) || gap > 175 + perPly(62, depth);
}

/** How many moves must lose, before the rest are presumed to. */
export function movesBeforeDespair(depth: number): number {
  return 8 + perPly(5, depth);
}

/** Grows with the depth, with the moves tried before, and with the gap in promise. */
export function lateMoveReduction(depth: number, tried: number, gap: number): number {
  const lateness = (11 * LOGARITHMS[perPly(1, depth) + 1] * LOGARITHMS[tried + 1]) >> 8;
  return lateness + (((12 * gap) / PROMISE_UNIT) | 0);
}

/** For a move that lowers the evaluation by `loss`. One that raises it is reduced less. */
export function lossReduction(loss: number): number {
  return (9 * Math.max(-150, Math.min(300, loss))) >> 7;
}

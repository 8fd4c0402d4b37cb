/** What earlier searches found, by the hash of the board's position. It takes 12 MB. */
import { checkAt, height, keyAt, NO_CELL } from './board';
import { isProven, PROVEN } from './scores';
import { PLY } from './selectivity';

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;
export const NOT_FOUND = -1;

const SLOTS = 1 << 20;
/** A slot is the check, then the age, depth, bound and move, then the score and the evaluation. */
const slots = new Int32Array(3 * SLOTS);
let age = 0;

/** Lets the next search overwrite even the deep results of those before it. */
export function ageTranspositions(): void {
  age = (age + 1) & 0xff;
}

export function forgetTranspositions(): void {
  slots.fill(0);
}

export function findSlot(): number {
  const slot = slotOfBoard();
  return slots[slot] === checkAt[height] ? slot : NOT_FOUND;
}

export function storedMove(slot: number): number {
  return slots[slot + 1] & 0x3ff;
}

/** Whether the true score is known to be at least the stored one, or else at most. */
export function leans(slot: number, isAtLeast: boolean): boolean {
  return ((slots[slot + 1] >> 10) & (isAtLeast ? LOWER_BOUND : UPPER_BOUND)) !== 0;
}

export function holdsProof(slot: number): boolean {
  const score = storedScore(slot, 0);
  return isProven(score) && leans(slot, score > 0);
}

export function storedDepth(slot: number): number {
  return (slots[slot + 1] >> 12) & 0x3ff;
}

export function storedScore(slot: number, ply: number): number {
  return shifted(slots[slot + 2] >> 16, -ply);
}

export function storedEvaluation(slot: number): number {
  return (slots[slot + 2] << 16) >> 16;
}

export function store(
  move: number,
  score: number,
  bound: number,
  depth: number,
  evaluation: number,
  ply: number,
): void {
  const slot = slotOfBoard();
  const isSame = slots[slot] === checkAt[height];
  const isFresh = slots[slot + 1] >> 22 === age;
  const isWorthLess = bound !== EXACT && !isProven(score) && depth + 3 * PLY < storedDepth(slot);
  if (isFresh && isWorthLess) return;
  const kept = isSame && move === NO_CELL ? storedMove(slot) : move;
  slots[slot] = checkAt[height];
  slots[slot + 1] = (age << 22) | (Math.min(depth, 0x3ff) << 12) | (bound << 10) | kept;
  slots[slot + 2] = (shifted(score, ply) << 16) | (evaluation & 0xffff);
}

function slotOfBoard(): number {
  return 3 * (keyAt[height] & (SLOTS - 1));
}

/** A proven score counts plies from the root, but is stored counting from its own position. */
function shifted(score: number, plies: number): number {
  if (score >= PROVEN) return score + plies;
  return score <= -PROVEN ? score - plies : score;
}

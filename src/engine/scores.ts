/** Scores are for the colour to move. This many points multiply the odds of winning by e. */
export const SCORE_SCALE = 200;
/** Above any evaluation: a win that the search expects, but has not proven. */
export const LIKELY_WIN = 1600;
/** A proven win scores this, less the plies from the root to the five. */
export const WIN = 30_000;
export const MAX_PLY = 120;
export const PROVEN = WIN - 1000;

export function isProven(score: number): boolean {
  return Math.abs(score) >= PROVEN;
}

export function winChanceOf(score: number): number {
  return isProven(score) ? Number(score > 0) : 1 / (1 + Math.exp(-score / SCORE_SCALE));
}

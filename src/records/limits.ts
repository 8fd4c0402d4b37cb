import type { Cause, Problem } from './record';

/** Each is far above any real collection. A file that passes one is refused whole. */
export const LIMITS = {
  /** Characters in the file. */
  'too-large': 32 * 1024 * 1024,
  /** Variations inside one another. */
  'too-deep': 2000,
  /** Moves and set-ups from the start of a game to the end of a variation. */
  'too-long': 2000,
  /** Variations from one position. */
  'too-wide': 1000,
  'too-many-games': 250_000,
} as const satisfies Partial<Record<Cause, number>>;

export type Limit = keyof typeof LIMITS;

export function isLimit(cause: Cause): cause is Limit {
  return cause in LIMITS;
}

export function pastLimit(cause: Limit, line: number): Problem {
  return { cause, line, subject: String(LIMITS[cause]) };
}

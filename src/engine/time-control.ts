import type { Effort } from './think';

export interface TimeLimits {
  /** The most that this move may take. */
  readonly turnMs: number;
  /** What is left on the clock, if there is one, and what each move adds to it. */
  readonly leftMs?: number;
  readonly incrementMs?: number;
}

/** A round is planned as if this many of one's own moves always remained. */
const MOVES_TO_GO = 16;
/** Kept on the clock for passing messages, which a long round does many times. */
const RESERVE_MS = 300;
/** A depth begun after this share of a move's time would seldom finish. */
const SOFT_SHARE = 0.6;

/** How long a move may take in all. */
export function msForMove({ turnMs, leftMs, incrementMs = 0 }: TimeLimits): number {
  if (leftMs === undefined) return turnMs;
  const spare = Math.max(0, leftMs - RESERVE_MS);
  return Math.min(turnMs, spare / MOVES_TO_GO + incrementMs / 2, spare / 2);
}

/** When to stop thinking about a move that was asked for at `askedAt`. */
export function deadlinesFor(
  limits: TimeLimits,
  askedAt: number,
): Pick<Effort, 'deadline' | 'softDeadline'> {
  const ms = msForMove(limits);
  // The answer has to get back in time, even if the system takes the processor away for a moment.
  const thinkingMs = ms - Math.min(60, 20 + ms / 20, ms / 2);
  const savesTime = ms < limits.turnMs;
  return {
    deadline: askedAt + thinkingMs,
    softDeadline: savesTime ? askedAt + thinkingMs * SOFT_SHARE : undefined,
  };
}

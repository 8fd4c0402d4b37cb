import type { Intent, Seat } from '../game/event';
import type { Match } from '../game/match';
import type { Move, Position } from '../game/position';
import type { Result } from '../game/result';

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];
export const DEFAULT_LEVEL: Level = 3;
export const TOP_LEVEL: Level = 5;

/** Another Gomocup engine: a program and its arguments, run without a shell. */
export interface Program {
  readonly path: string;
  readonly args: readonly string[];
}

export type EngineFailure =
  | 'cancelled'
  | 'worker-died'
  | 'not-started'
  | 'crashed'
  | 'hung'
  | 'illegal-move'
  /** An outside engine would not play, and gave this reason. */
  | { readonly refusal: string };

/** What the engine makes of a position, for the colour to move. */
export interface Analysis {
  readonly best: Move;
  /** From 0 (lost) to 1 (won). */
  readonly winChance: number;
  /** A proven win for the colour to move, both sides' moves, ending with the five. */
  readonly forcedWin?: readonly Move[];
}

/** Thinks away from the caller's thread. It holds no resources until asked, nor once idle. */
export interface Computer {
  /**
   * What `seat` does now: its answer to the opponent's standing offer if there is one, otherwise
   * its move, pass or Swap2 choice. It keeps within the seat's clock.
   */
  decide(
    match: Match,
    seat: Seat,
    strength: Level | Program,
    signal: AbortSignal,
  ): Promise<Result<Intent, EngineFailure>>;
  analyse(
    position: Position,
    budgetMs: number,
    signal: AbortSignal,
  ): Promise<Result<Analysis, EngineFailure>>;
  dispose(): void;
}

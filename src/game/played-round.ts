import * as v from 'valibot';
import { AnyPoint, Count } from './event';
import { REASONS } from './round';
import { Terms } from './terms';

const Colour = v.picklist(['black', 'white']);

/** A round as it is kept, saved and reviewed once it has left its match. */
export const PlayedRound = v.object({
  /** The match, the seat and the round's number: the same round always gets the same id. */
  id: v.string(),
  /** Milliseconds since 1970. */
  endedAt: Count,
  terms: Terms,
  /** Black first, colours alternating; `null` is a pass. */
  moves: v.array(v.nullable(AnyPoint)),
  /** How many of them Swap2 placed before the colours were chosen. Absent if none. */
  openingMoves: v.optional(Count),
  /** `null` for a round that was left unfinished; a `null` winner is a draw. */
  outcome: v.nullable(v.object({ reason: v.picklist(REASONS), winner: v.nullable(Colour) })),
  names: v.object({ black: v.string(), white: v.string() }),
  /** The user's colour; `null` when two people shared the board. */
  user: v.nullable(Colour),
  /** The same for every round against one opponent, whatever they call themselves. */
  opponentId: v.string(),
});
export type PlayedRound = v.InferOutput<typeof PlayedRound>;

import * as v from 'valibot';

/** A player, whichever colour they hold. The first seat opens the first round. */
export const Seat = v.picklist(['first', 'second']);
export type Seat = v.InferOutput<typeof Seat>;

export function otherSeat(seat: Seat): Seat {
  return seat === 'first' ? 'second' : 'first';
}

/** Six bytes hold it in a frame. */
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 48 - 1));

/** Whether a point is on the board is for `play` to say. This only keeps it within a frame's field. */
const Coordinate = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));
export const AnyPoint = v.object({ x: Coordinate, y: Coordinate });

const OfferKind = v.picklist(['draw', 'take-back', 'rematch', 'rematch-swapped']);
export type OfferKind = v.InferOutput<typeof OfferKind>;

const Choice = v.picklist(['black', 'white', 'place-two']);
export type Choice = v.InferOutput<typeof Choice>;

/** What a seat wants to do. */
export const Intent = v.variant('kind', [
  v.object({ kind: v.literal('move'), point: AnyPoint }),
  v.object({ kind: v.literal('pass') }),
  v.object({ kind: v.literal('choose'), choice: Choice }),
  v.object({ kind: v.literal('offer'), offer: OfferKind }),
  v.object({ kind: v.literal('accept'), offer: OfferKind }),
  v.object({ kind: v.literal('decline'), offer: OfferKind }),
  v.object({ kind: v.literal('resign') }),
]);
export type Intent = v.InferOutput<typeof Intent>;

/**
 * An intent, with the number of the event that made the position or the offer that it answers.
 * That number is why a late or repeated action changes nothing.
 */
export const Action = v.object({ intent: Intent, answers: Count });
export type Action = v.InferOutput<typeof Action>;

/** An action that the ordering table has accepted, or the fall of a seat's flag. */
export const Event = v.object({
  /** Counted from 1, through the whole match. */
  number: Count,
  seat: Seat,
  /** Playing time since the event before. */
  ms: Count,
  intent: v.variant('kind', [Intent, v.object({ kind: v.literal('flag') })]),
  answers: Count,
});
export type Event = v.InferOutput<typeof Event>;

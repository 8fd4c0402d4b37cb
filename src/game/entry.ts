import * as v from 'valibot';
import { ChatLine } from './chat';
import { Event } from './event';

/** One line of a match's log, in the same shape on the wire and in the journal. */
export const Entry = v.variant('type', [
  v.object({ type: v.literal('event'), ...Event.entries }),
  v.object({ type: v.literal('chat'), ...ChatLine.entries }),
]);
export type Entry = v.InferOutput<typeof Entry>;

/** It becomes part of a file's name, so nothing but a UUID will do. */
export const MatchId = v.pipe(v.string(), v.uuid());

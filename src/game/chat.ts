import * as v from 'valibot';
import { Count, Seat } from './event';

export const MAX_CHAT_CHARACTERS = 500;
export const MAX_CHAT_LINES_PER_SEAT = 2000;

/** Room for 500 of the longest emoji, and none for a letter under a tower of accents. */
const MAX_CHAT_CODE_UNITS = 16 * MAX_CHAT_CHARACTERS;

const Counted = v.pipe(v.string(), v.maxGraphemes(MAX_CHAT_CHARACTERS));

/** Characters are counted as people count them: a flag or a family of four is one. */
export const ChatText = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxLength(MAX_CHAT_CODE_UNITS),
  // Counting is slow, and most text is too short to need it.
  v.check((text) => text.length <= MAX_CHAT_CHARACTERS || v.is(Counted, text)),
);

/** Each seat numbers its own lines from 1, so a line that is sent twice is shown once. */
export const ChatLine = v.object({ seat: Seat, number: Count, text: ChatText });
export type ChatLine = v.InferOutput<typeof ChatLine>;

import type { MAX_CHAT_CHARACTERS } from '../../src/game/chat';

/** Importing the value would bundle valibot. The type makes the compiler keep the two equal. */
export const CHAT_LIMIT: typeof MAX_CHAT_CHARACTERS = 500;

/** Whether `ChatText` would refuse this text for its length. */
export function isTooLong(text: string): boolean {
  if (text.length <= CHAT_LIMIT) return false;
  if (text.length > 16 * CHAT_LIMIT) return true;
  return [...new Intl.Segmenter().segment(text)].length > CHAT_LIMIT;
}

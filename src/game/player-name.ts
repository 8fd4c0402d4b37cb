import * as v from 'valibot';

const MAX_NAME_CHARACTERS = 40;

/** A name on one line, with nothing in it that could reorder the sentence around it. */
export function cleanName(text: string): string {
  const oneLine = text.replace(/\p{Bidi_Control}/gu, '').replace(/[\s\p{Cc}]+/gu, ' ');
  return [...oneLine.trim()].slice(0, MAX_NAME_CHARACTERS).join('').trim() || '?';
}

export const PlayerName = v.pipe(v.string(), v.transform(cleanName));

import { fail, ok, type Result } from '../game/result';
import { isLimit, LIMITS, pastLimit } from './limits';
import { parseMoveText } from './move-text';
import { parsePsq, PSQ_HEADER } from './psq';
import { parseRec, REC_MOVE } from './rec';
import type { GameRecord, Problem } from './record';
import { parseSgf } from './sgf-reader';
import { GAME_START } from './sgf-tokens';

/** At least one game, each with its own faults; or why the text is refused whole. */
export type Reading = Result<readonly GameRecord[], Problem>;

const FORMATS = [
  { sign: GAME_START, read: parseSgf },
  { sign: PSQ_HEADER, read: (text: string) => single(parsePsq(text)) },
  { sign: REC_MOVE, read: (text: string) => single(parseRec(text)) },
];

/** Reads any format. The text says which, since the clipboard has no file name. */
export function readRecords(source: string): Reading {
  if (source.length > LIMITS['too-large']) return fail(pastLimit('too-large', 1));
  const text = source.replace(/\r\n?/g, '\n').trimEnd();
  // A comment or a name may look like another format, so the earliest sign counts.
  let read = (all: string): Reading => single(parseMoveText(all));
  let before = text;
  for (const format of FORMATS) {
    const at = before.search(format.sign);
    if (at >= 0) [read, before] = [format.read, before.slice(0, at)];
  }
  return read(text);
}

function single(game: GameRecord | undefined): Reading {
  if (!game) return fail({ cause: 'not-a-record', line: 1, subject: '' });
  return game.problem && isLimit(game.problem.cause) ? fail(game.problem) : ok([game]);
}

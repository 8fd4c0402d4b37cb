import * as v from 'valibot';
import { PlayedRound } from '../game/played-round';
import { makeSgfPoint, parseSgfPoint } from '../records/sgf-values';

const FORMAT = 1;
const PASS = '--';

/**
 * Each line carries the format, since windows of two versions may append to one file. The moves
 * are two letters each and stay packed until the round is opened, which keeps the list quick.
 */
const StoredRound = v.object({
  ...PlayedRound.entries,
  format: v.literal(FORMAT),
  moves: v.pipe(v.string(), v.regex(/^[a-t-]*$/)),
});
export type StoredRound = v.InferOutput<typeof StoredRound>;

export function makeLine({ id, moves, ...rest }: PlayedRound): string {
  const packed = moves.map((move) => (move ? makeSgfPoint(move) : PASS)).join('');
  return JSON.stringify({ format: FORMAT, id, ...rest, moves: packed } satisfies StoredRound);
}

/** Absent for a line that is blank, torn, damaged or of another format. */
export function parseLine(line: string): StoredRound | undefined {
  const json = line.trim();
  try {
    return json ? v.parse(StoredRound, JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}

/** True for a torn copy of the round too. Inside a name, the quotation marks would be escaped. */
export function mentions(line: string, id: string): boolean {
  return line.includes(`,"id":${JSON.stringify(id)}`);
}

export function countMoves({ moves }: StoredRound): number {
  return moves.length >> 1;
}

export function unpack({ format, moves, ...rest }: StoredRound): PlayedRound {
  const pairs = moves.match(/../g) ?? [];
  return { ...rest, moves: pairs.map((pair) => parseSgfPoint(pair) ?? null) };
}

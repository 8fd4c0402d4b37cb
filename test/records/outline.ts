import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pointName } from '../../src/game/point';
import { readRecords } from '../../src/records/read-records';
import { childrenOf, type GameRecord, type RecordNode } from '../../src/records/record';

export function fixture(name: string): string {
  return readFileSync(join(__dirname, 'fixtures', name), 'utf8');
}

export function gamesIn(text: string): readonly GameRecord[] {
  const reading = readRecords(text);
  assert.ok(reading.ok, JSON.stringify(reading));
  return reading.value;
}

export function gameIn(text: string): GameRecord {
  const games = gamesIn(text);
  assert.equal(games.length, 1);
  return games[0];
}

/** The tree in one line, black's moves in capitals: `H8 i9 (I7 g9) (pass)`. A set-up is `+`. */
export function outline({ root, size }: GameRecord): string {
  const nameOf = ({ move, setup }: RecordNode): string => {
    if (!move) return setup ? '+' : '_';
    const name = move.point ? pointName(move.point, size) : 'PASS';
    return move.colour === 'black' ? name : name.toLowerCase();
  };
  const after = (node: RecordNode): string[] => {
    const lines = childrenOf(node).map((child) => [nameOf(child), ...after(child)].join(' '));
    return lines.length > 1 ? lines.map((line) => `(${line})`) : lines;
  };
  return after(root).join(' ');
}

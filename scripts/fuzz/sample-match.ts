import assert from 'node:assert/strict';
import type { Entry } from '../../src/game/entry';
import type { Intent, Seat } from '../../src/game/event';
import { actionFor } from '../../src/game/match';
import { MatchLog } from '../../src/game/match-log';
import { DEFAULT_TERMS, type Terms } from '../../src/game/terms';

export const MATCH_ID = '0b0e9b1c-5a52-4c6e-9d41-7f3a2e8c6d10';
export const TERMS: Terms = {
  ...DEFAULT_TERMS,
  rule: 'renju',
  opening: 'swap2',
  clock: { initialMs: 60_000, incrementMs: 2000 },
};

export const JSON_WORDS = [
  ...['{', '}', '[', ']', '"', ',', '\\', '\n', 'null', '\\ud800', '\u0301', '\u202e'],
  ...['"__proto__":{},', '"flag"', '"pass"', '"resign"', '"first"', '"second"', '"take-back"'],
];

/** The log of a short match that has most kinds of entry in it. */
export function sampleEntries(): Entry[] {
  const move = (x: number, y: number): Intent => ({ kind: 'move', point: { x, y } });
  const script: [Seat, Intent][] = [
    ['first', move(7, 7)],
    ['first', move(8, 7)],
    ['first', move(8, 8)],
    ['second', { kind: 'choose', choice: 'white' }],
    ['second', move(6, 6)],
    ['first', { kind: 'pass' }],
    ['first', { kind: 'offer', offer: 'take-back' }],
    ['second', { kind: 'accept', offer: 'take-back' }],
    ['first', { kind: 'offer', offer: 'draw' }],
    ['second', { kind: 'decline', offer: 'draw' }],
    ['first', { kind: 'resign' }],
  ];
  const log = new MatchLog(TERMS);
  assert.ifError(log.add({ type: 'chat', seat: 'first', number: 1, text: '你好 👋' }));
  for (const [seat, intent] of script) {
    const number = log.match.events + 1;
    assert.ifError(
      log.add({ type: 'event', number, seat, ms: 900, ...actionFor(log.match, intent) }),
    );
  }
  return log.entries;
}

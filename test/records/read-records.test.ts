import assert from 'node:assert/strict';
import { LIMITS } from '../../src/records/limits';
import { readRecords } from '../../src/records/read-records';
import { childrenOf, mainLine } from '../../src/records/record';
import { fixture, gameIn, gamesIn, outline } from './outline';

describe('reading any record', () => {
  const respellings: Record<string, (text: string) => string> = {
    'a byte order mark': (text) => `\ufeff${text}`,
    CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
    'carriage returns alone': (text) => text.replace(/\r?\n/g, '\r'),
    'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n \n')}`,
    'no last line break': (text) => text.trimEnd(),
    capitals: (text) => text.toUpperCase(),
    'small letters': (text) => text.toLowerCase(),
    'extra spaces': (text) => text.replace(/[,;[\]]/g, ' $& ').replace(/^|$/gm, '\t '),
    'no-break spaces': (text) => text.replace(/,|^/gm, '$&\u00a0'),
    'a title': (text) => `Friday's game (round 2)\n${text}`,
  };
  const gist = (text: string): unknown =>
    gamesIn(text).map((game) => {
      const { size, rule, names, verdict, problem } = game;
      return [outline(game), size, rule, names.join().toLowerCase(), verdict?.kind, problem];
    });

  for (const name of ['collection.sgf', 'tournament.psq', 'engines.rec', 'moves.txt']) {
    for (const [what, respell] of Object.entries(respellings)) {
      it(`reads ${name} the same with ${what}`, () => {
        assert.deepEqual(gist(respell(fixture(name))), gist(fixture(name)));
      });
    }
  }

  const ofExtent = {
    'too-large': (count: number) => '(;B[hh])'.padEnd(count),
    'too-deep': (count: number) => `(;${'(;B[]'.repeat(count)}${')'.repeat(count)})`,
    'too-long': (count: number) => `(;${';B[]'.repeat(count)})`,
    'too-wide': (count: number) => `(;${'(;B[hh])'.repeat(count)})`,
    'too-many-games': (count: number) => '(;)'.repeat(count),
  };
  for (const [cause, limit] of Object.entries(LIMITS)) {
    it(`opens a file at the limit, and refuses one past it as ${cause}`, () => {
      const make = ofExtent[cause as keyof typeof LIMITS];
      assert.equal(gamesIn(make(limit))[0].problem, undefined);
      assert.deepEqual(readRecords(make(limit + 1)), {
        ok: false,
        error: { cause, line: 1, subject: String(limit) },
      });
    });
  }

  it('refuses endless passes in the formats without variations too', () => {
    for (const text of ['pass '.repeat(3000), `Piskvorky 15x15\n${'0,0,0\n'.repeat(3000)}`]) {
      const reading = readRecords(text);
      assert.equal(reading.ok || reading.error.cause, 'too-long');
    }
  });

  it('opens a library of 10 MB', () => {
    const line = `(;B[aa]C[${'note '.repeat(2000)}];W[bb];B[cc])`;
    const { root, problem } = gameIn(`(;${line.repeat(1000)})`);
    assert.deepEqual(
      [childrenOf(root).length, mainLine(root).length, problem],
      [1000, 4, undefined],
    );
  });
});

import assert from 'node:assert/strict';
import * as sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { RULES } from '../../src/game/five';
import type { PlayedRound } from '../../src/game/played-round';
import { pointsOf } from '../../src/game/point';
import { REASONS } from '../../src/game/round';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { makeMoveText } from '../../src/records/move-text';
import { makePsq } from '../../src/records/psq';
import { mainLine, plainMoves } from '../../src/records/record';
import { recordOf } from '../../src/records/round-record';
import { makeSgf } from '../../src/records/sgf-writer';
import { fixture, gameIn, gamesIn } from './outline';

const AWKWARD = [']', '\\', '[', '(;', ')', ':', '"', ' ', '李', '明', '😀', '1,2,3', '-1', '0'];
const name = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme', maxLength: 2 })))
  .map((parts) => parts.join('').trim());

const rounds: fc.Arbitrary<PlayedRound> = fc.integer({ min: 9, max: 20 }).chain((size) =>
  fc.record({
    id: fc.constant('id'),
    endedAt: fc.integer({ min: 0, max: 4e12 }),
    terms: fc.constantFrom(...RULES).map((rule) => ({ ...DEFAULT_TERMS, rule, size })),
    moves: fc.shuffledSubarray([...pointsOf(size), null, null], { minLength: 1 }),
    outcome: fc.option(
      fc.record({
        reason: fc.constantFrom(...REASONS),
        winner: fc.constantFrom('black', 'white', null),
      }),
    ),
    names: fc.record({ black: name, white: name }),
    user: fc.constant(null),
    opponentId: fc.constant('shared'),
  }),
);

function forAllRounds(check: (round: PlayedRound) => void): void {
  fc.assert(fc.property(rounds, check), { seed: 5, numRuns: 200 });
}

describe('a saved round', () => {
  it('reads back the same from SGF', () => {
    forAllRounds((round) => {
      const game = recordOf(round);
      const { event, problem, ...read } = gameIn(makeSgf(game));
      assert.deepEqual([read, event, problem], [game, undefined, undefined]);
    });
  });

  it('is read the same by @sabaki/sgf', () => {
    forAllRounds((round) => {
      const [root] = sabaki.parse(makeSgf(recordOf(round)));
      const { GM, SZ, PB = [''], PW = [''] } = root.data;
      const { terms, names } = round;
      assert.deepEqual([GM, SZ, PB, PW], [['4'], [`${terms.size}`], [names.black], [names.white]]);
      const moves = [];
      for (let node = root.children[0]; node; node = node.children[0]) {
        const [x, y] = sabaki.parseVertex(node.data[moves.length % 2 ? 'W' : 'B'][0]);
        moves.push(x < 0 ? null : { x, y });
      }
      assert.deepEqual(moves, round.moves);
    });
  });

  it('reads back from PSQ with its moves, names, rules and winner', () => {
    forAllRounds((round) => {
      const game = recordOf(round);
      const read = gameIn(makePsq(game, mainLine(game.root))!);
      const { verdict } = game;
      assert.deepEqual(
        [read.root, read.size, read.names, read.rule, read.coloursUnknown, read.problem],
        [game.root, game.size, game.names, game.rule, false, undefined],
      );
      assert.deepEqual(
        read.verdict,
        verdict?.kind === 'win' ? { kind: 'win', winner: verdict.winner } : verdict,
      );
    });
  });

  it('reads back from move text', () => {
    forAllRounds(({ moves, terms }) => {
      const read = gameIn(makeMoveText(moves, terms.size));
      assert.deepEqual([plainMoves(mainLine(read.root)), read.size], [moves, terms.size]);
    });
  });

  it('is copied as bare moves on the usual board', () => {
    assert.equal(makeMoveText([{ x: 7, y: 7 }, { x: 8, y: 6 }, null], 15), 'h8 i9 pass');
  });
});

describe('a record that is saved again', () => {
  it('keeps its variations, comments, labels and set-up stones in SGF', () => {
    const edited = '(;AB[aa:bc][dd]AE[ab]AB[ab];B[hh](;)(;AW[ee]PL[B]C[a\\]\nb];B[ff]))';
    for (const game of gamesIn(fixture('collection.sgf') + edited))
      assert.deepEqual(gameIn(makeSgf(game)), game);
  });

  it('gives names no colours that they did not have', () => {
    const game = gameIn(fixture('tournament.psq'));
    assert.deepEqual(gameIn(makePsq(game, mainLine(game.root))!), game);
    const { names, event } = gameIn(makeSgf(game));
    assert.deepEqual([names, event], [['', ''], 'NORTH.zip - SOUTH.zip']);
  });

  it('gives its result in PSQ to the main line, and to no other', () => {
    const game = gameIn('(;RE[W+R];B[hh](;W[aa])(;W[bb]))');
    const [root, first, main] = mainLine(game.root);
    const winnerAfter = (last) => gameIn(makePsq(game, [root, first, last])!).verdict;
    assert.deepEqual(winnerAfter(main), { kind: 'win', winner: 'white' });
    assert.equal(winnerAfter(main.sibling), undefined);
  });

  it('has no plain moves if stones are set up or a colour moves twice', () => {
    for (const text of ['(;AB[aa];B[bb])', '(;B[aa];B[bb])', '(;W[aa])'])
      assert.equal(plainMoves(mainLine(gameIn(text).root)), undefined);
  });
});

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pointName, pointsOf } from '../../src/game/point';
import { colourAt } from '../../src/game/position';
import { mainLine } from '../../src/records/record';
import { makeSgf } from '../../src/records/sgf-writer';
import { startStudy } from '../../src/study/study';
import { gameIn, gamesIn, outline } from './outline';

const folder = join(__dirname, '../../../shared/data/records');
const json = (name: string): ReturnType<typeof JSON.parse> =>
  JSON.parse(readFileSync(join(folder, name), 'utf8'));

describe('records written by other programs', () => {
  if (!existsSync(folder)) return void it('are read as expected');

  for (const [name, expected] of Object.entries<ReturnType<typeof json>>(json('expected.json'))) {
    it(`${name}: ${expected.note}`, () => {
      const games = gamesIn(
        new TextDecoder(expected.encoding).decode(readFileSync(join(folder, name))),
      );
      const [game] = games;
      const { size, root, problem } = game;
      const players = expected.names ?? [
        expected.players.black ?? '',
        expected.players.white ?? '',
      ];
      assert.deepEqual([games.length, size, game.names], [expected.games, expected.size, players]);

      const moves = mainLine(root).flatMap(({ move }) =>
        move ? pointName(move.point!, size) : [],
      );
      if (expected.problems) {
        const repeat = expected.moves.findIndex(
          (move: string, index: number) => expected.moves.indexOf(move) < index,
        );
        assert.deepEqual([problem?.cause, problem?.subject], ['occupied', expected.moves[repeat]]);
        assert.deepEqual(moves, expected.moves.slice(0, repeat));
        return;
      }
      assert.deepEqual(moves, expected.moves);
      // One file plays on occupied points in a side variation.
      assert.equal(problem?.cause, /occupied/.test(expected.note) ? 'occupied' : undefined);

      const { position } = startStudy(game).line.at(-1)!;
      for (const colour of ['black', 'white'] as const) {
        const stones = pointsOf(size).filter((point) => colourAt(position, point) === colour);
        const names = stones.map((point) => pointName(point, size));
        assert.equal(stones.length, expected.stones[colour]);
        for (const stone of expected.setup[colour]) assert.ok(names.includes(stone), stone);
      }
      if (expected.toMove) assert.equal(position.toMove, expected.toMove);
      assert.equal(outline(gameIn(makeSgf(game))), outline(game));
    });
  }

  it('move strings that count rows from the bottom', () => {
    for (const { text, moves, rowOneAt } of json('move-strings.json')) {
      if (rowOneAt === 'bottom') assert.equal(outline(gameIn(text)).toUpperCase(), moves.join(' '));
    }
  });
});

import assert from 'node:assert/strict';
import { makesFive, RULES } from '../../src/game/five';
import { cellOf, stoneOf } from '../../src/game/grid';
import { isOnBoard, MAX_SIZE, MIN_SIZE, type Point, pointsOf } from '../../src/game/point';
import { colourAt, place, setUp } from '../../src/game/position';
import { crowdedBoards, NaiveReferee } from './naive-referee';
import { position } from './picture';

describe('a five', () => {
  for (const rule of RULES) {
    describe(`under ${rule} rules`, () => {
      position('wins at its end', '. X X X X * .', { rule, wins: true });
      position('wins in its middle', '. X X * X X .', { rule, wins: true });
      position('wins for white', '. O * O O O .', { rule, by: 'white', wins: true });
      position('wins though both ends are blocked', 'O X X * X X O', { rule, wins: true });
      position('wins from the corner', '* X X X X', { rule, wins: true, inCorner: true });
      position('wins with a sixth stone past a gap', 'X . X X X X *', { rule, wins: true });
      position('is not four', '. X X X * .', { rule });
      position('is not five with a gap', '. X X . X X * .', { rule });
      position('is not made of both colours', '. X X * O X X .', { rule });
      position('is not made by the other colour', '. X X * X X .', { rule, by: 'white' });
    });
  }

  describe('or more', () => {
    const [black, white] = ['. X X X * X X .', '. O O O * O O .'];
    position('wins in freestyle', black, { rule: 'freestyle', wins: true });
    position('wins in freestyle at nine', 'X X X X * X X X X', { rule: 'freestyle', wins: true });
    position('does not win under standard rules', black, { rule: 'standard' });
    position('does not win for white either', white, { rule: 'standard', by: 'white' });
    position('wins for white in Renju', white, { rule: 'renju', by: 'white', wins: true });
    position(
      'does not spoil an exact five in another line',
      `. . . X . .
       . . . X . .
       X X X * X X
       . . . X . .
       . . . X . .`,
      { rule: 'standard', wins: true },
    );
  });

  const DIRECTIONS = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];

  for (const size of [MIN_SIZE, 15, 19, MAX_SIZE]) {
    it(`is found wherever it fits on ${size}×${size}, whichever stone comes last`, () => {
      const fives = pointsOf(size)
        .flatMap(({ x, y }) =>
          DIRECTIONS.map(([dx, dy]) =>
            [0, 1, 2, 3, 4].map((i) => ({ x: x + i * dx, y: y + i * dy })),
          ),
        )
        .filter((five) => five.every((point) => isOnBoard(point, size)));
      assert.equal(fives.length, 2 * size * (size - 4) + 2 * (size - 4) ** 2);
      const sorted = (ends: readonly Point[]): Point[] =>
        ends.toSorted((a, b) => a.x - b.x || a.y - b.y);
      for (const five of fives) {
        for (const last of five) {
          const black = five.filter((point) => point !== last);
          const { ending } = place(setUp('standard', size, { black, white: [] }, 'black'), last);
          assert.ok(ending?.reason === 'five', JSON.stringify(five));
          assert.deepEqual(ending.lines.map(sorted), [[five[0], five[4]]]);
        }
      }
    });

    it(`does not run off one edge of ${size}×${size} and on at the other`, () => {
      const all = pointsOf(size);
      for (const stride of [1, size - 1, size + 1]) {
        for (let start = 0; start + 4 * stride < all.length; start++) {
          const [last, ...black] = [0, 1, 2, 3, 4].map((i) => all[start + i * stride]);
          const { ending } = place(setUp('freestyle', size, { black, white: [] }, 'black'), last);
          const wraps = black.some((point, i) => Math.abs(point.x - last.x) !== i + 1);
          assert.equal(ending === undefined, wraps);
        }
      }
    });

    it(`agrees with a naive scan of random ${size}×${size} boards`, () => {
      let wins = 0;
      for (const stones of [
        ...crowdedBoards(size, 'XXXO.', 8),
        ...crowdedBoards(size, 'OOOX.', 8),
      ]) {
        const naive = new NaiveReferee(size, stones);
        const board = setUp('freestyle', size, stones, 'black');
        for (const point of pointsOf(size).filter((each) => !colourAt(board, each))) {
          for (const colour of ['black', 'white'] as const) {
            for (const rule of RULES) {
              const expected = naive.wins(point, colour, rule);
              assert.equal(makesFive(board.grid, cellOf(point), stoneOf(colour), rule), expected);
              wins += Number(expected);
            }
          }
        }
      }
      assert.ok(wins > 100, `only ${wins} fives were tried`);
    });
  }
});

import assert from 'node:assert/strict';
import * as board from '../../src/engine/board';
import * as patterns from '../../src/engine/patterns';
import { between, seededRandom } from '../../src/engine/random';
import * as shape from '../../src/engine/shapes';
import { isFive, type Rule, RULES, runLength } from '../../src/game/five';
import { foulAt } from '../../src/game/foul';
import { BLACK, cellOf, EMPTY, type Grid, STEPS, type Stone, WHITE } from '../../src/game/grid';
import { pointsOf } from '../../src/game/point';
import { emptyPosition, setUp, undo } from '../../src/game/position';
import { at, crowd, stones } from './positions';

const STONES = [BLACK, WHITE] as const;

function emptyCells(): number[] {
  return pointsOf(board.size)
    .map(cellOf)
    .filter((cell) => board.grid[cell] === EMPTY);
}

/** The fewest further stones, up to `limit`, that make a five through `cell`, by trying them all. */
function stonesToFive(
  grid: Grid,
  cell: number,
  step: number,
  stone: Stone,
  rule: Rule,
  limit: number,
): number {
  if (isFive(runLength(grid, cell, step, stone), stone, rule)) return 0;
  let fewest = Infinity;
  for (let near = cell - 4 * step; limit > 0 && near <= cell + 4 * step; near += step) {
    if (near === cell || grid[near] !== EMPTY) continue;
    grid[near] = stone;
    fewest = Math.min(fewest, 1 + stonesToFive(grid, cell, step, stone, rule, limit - 1));
    grid[near] = EMPTY;
  }
  return fewest;
}

function snapshot(): Record<string, unknown> & { fours: Set<number>[] } {
  const fours = (stone: number): Set<number> =>
    new Set(
      Array.from({ length: board.fourCount(stone) }, (_, i) => board.fourCell(stone, i)).filter(
        (cell) => board.threatAt(cell, stone) >= patterns.FOUR,
      ),
    );
  return {
    grid: board.grid.slice(),
    patterns: board.patterns.slice(),
    tallies: STONES.map(board.tally),
    fours: STONES.map(fours),
    hashes: [board.keyAt[board.height], board.checkAt[board.height]],
  };
}

describe('the engine’s board', () => {
  const lines: [string, string, string, Rule, number][] = [
    ['five', 'D8 E8 F8 G8', '', 'standard', shape.FIVE],
    ['six, which wins freestyle', 'D8 E8 F8 G8 I8', '', 'freestyle', shape.FIVE],
    ['six, which is nothing in standard', 'D8 E8 F8 G8 I8', '', 'standard', shape.DEAD],
    ['six, which Renju forbids', 'D8 E8 F8 G8 I8', '', 'renju', shape.FOUL],
    ['two fours on a line', 'E8 G8 I8 K8', '', 'renju', shape.FOUL],
    ['an open four', 'E8 F8 G8', '', 'freestyle', shape.OPEN_FOUR],
    ['a blocked four', 'E8 F8 G8', 'D8', 'freestyle', shape.FOUR],
    ['a three with room at both ends', 'F8 G8', '', 'freestyle', shape.WIDE_THREE],
    ['a broken three', 'E8 G8', '', 'freestyle', shape.OPEN_THREE],
    ['a three hemmed in', 'F8 G8', 'D8 J8', 'freestyle', shape.BLOCKED_THREE],
    ['a three with no room for five', 'F8 G8', 'E8 J8', 'freestyle', shape.DEAD],
    ['an open two', 'G8', '', 'freestyle', shape.WIDEST_TWO],
  ];
  for (const [name, black, white, rule, expected] of lines) {
    it(`knows ${name}`, () => {
      board.loadPosition(stones(black, white, 'black', rule));
      assert.equal(board.shapeAt(cellOf(at('H8')), BLACK, 0), expected);
    });
  }

  for (const rule of RULES) {
    it(`has the shapes that a naive scan finds, under ${rule} rules`, () => {
      const random = seededRandom(1);
      const needed = (made: number): number =>
        [shape.FIVE, shape.FOUR, shape.BLOCKED_THREE, shape.DEAD].findIndex(
          (least) => made >= least,
        );
      for (let round = 0; round < 12; round++) {
        const position = crowd(rule, between(random, 9, 20), 60, random);
        board.loadPosition(position);
        for (const cell of emptyCells()) {
          for (const stone of STONES) {
            STEPS.forEach((step, direction) => {
              const made = board.shapeAt(cell, stone, direction);
              const naive = Math.min(3, stonesToFive(position.grid, cell, step, stone, rule, 2));
              // A three that can only become a foul is not a three, which the naive scan ignores.
              const hasFouls = rule === 'renju' && stone === BLACK;
              if (made === shape.FOUL) assert.ok(hasFouls);
              else if (!hasFouls || naive !== 2) assert.equal(needed(made), naive);
            });
          }
        }
      }
    });

    it(`is the same after moves and take-backs as when loaded afresh, under ${rule} rules`, () => {
      const random = seededRandom(2);
      for (let round = 0; round < 15; round++) {
        const size = between(random, 9, 20);
        const game = crowd(rule, size, 70, random);
        const back = between(random, 0, game.moves.length);
        board.loadPosition(emptyPosition(rule, size));
        for (const move of game.moves) board.makeMove(cellOf(move!));
        for (let i = 0; i < back; i++) board.unmake();
        const incremental = snapshot();
        for (const stone of STONES) {
          const fours = emptyCells().filter((cell) => board.threatAt(cell, stone) >= patterns.FOUR);
          assert.deepEqual(incremental.fours[stone - BLACK], new Set(fours));
          assert.equal(board.tally(stone) >> 22, fours.length);
        }
        board.loadPosition({ ...undo(game, back), moves: [] });
        assert.deepEqual(incremental, snapshot());
      }
    });
  }

  it('forbids exactly the points that the referee does', () => {
    const random = seededRandom(3);
    let fouls = 0;
    for (let round = 0; round < 150; round++) {
      const black = pointsOf(15).filter(() => random() < 0.22);
      const position = setUp('renju', 15, { black, white: [] }, 'black');
      board.loadPosition(position);
      for (const cell of emptyCells()) {
        const isFoul = foulAt(position.grid, cell) !== undefined;
        assert.equal(board.isForbidden(cell), isFoul);
        fouls += Number(isFoul);
      }
    }
    assert.ok(fouls > 500);
  });

  it('hashes apart the colour to move, the rule and the salt', () => {
    const loads = [
      () => board.loadPosition(stones('H8', 'H9', 'black')),
      () => board.loadPosition(stones('H8', 'H9', 'white')),
      () => board.loadPosition(stones('H8', 'H9', 'black', 'standard')),
      () => board.loadPosition(stones('H8', 'H9', 'black'), 7),
    ];
    const hashes = loads.map((load) => (load(), board.checkAt[board.height]));
    assert.equal(new Set(hashes).size, loads.length);
  });
});

import fc from 'fast-check';
import type { Rule } from '../../src/game/five';
import type { Foul } from '../../src/game/foul';
import { type Colour, isOnBoard, type Point } from '../../src/game/point';

export type Stones = Readonly<Record<Colour, readonly Point[]>>;

const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

/** The rules read word for word, on strings, sharing nothing with the referee in `src/game`. */
export class NaiveReferee {
  private readonly signs = new Map<string, string>();

  constructor(
    private readonly size: number,
    private readonly stones: Stones,
  ) {
    for (const { x, y } of stones.black) this.signs.set(`${x},${y}`, 'X');
    for (const { x, y } of stones.white) this.signs.set(`${x},${y}`, 'O');
  }

  wins(point: Point, colour: Colour, rule: Rule): boolean {
    const longWins = rule === 'freestyle' || (rule === 'renju' && colour === 'white');
    return this.runs(point, colour).some((length) => length === 5 || (length > 5 && longWins));
  }

  foul(point: Point): Foul | undefined {
    if (this.wins(point, 'black', 'renju')) return undefined;
    if (this.runs(point, 'black').some((length) => length > 5)) return 'overline';
    const after = this.with(point, 'black');
    const fours = DIRECTIONS.flatMap((direction) => after.fours(point, direction));
    if (fours.length > 1) return 'double-four';
    const threes = DIRECTIONS.filter((direction) => after.isThree(point, direction));
    return threes.length > 1 ? 'double-three' : undefined;
  }

  /** The sets of four stones, with `point` among them, that one more makes exactly five. */
  private fours(point: Point, direction: Point): string[] {
    const line = this.line(point, direction);
    const sets = [2, 3, 4, 5, 6].flatMap((start) => {
      const window = line.slice(start, start + 5);
      const isExact = line[start - 1] !== 'X' && line[start + 5] !== 'X';
      if (!isExact || !/^X*\.X*$/.test(window)) return [];
      return [...window].flatMap((sign, i) => (sign === 'X' ? start + i : [])).join();
    });
    return [...new Set(sets)];
  }

  /** Whether one more stone, which is allowed and no five, makes a straight four with `point`. */
  private isThree(point: Point, direction: Point): boolean {
    const line = this.line(point, direction);
    return [3, 4, 5, 7, 8, 9].some((at) => {
      if (line[at] !== '.') return false;
      const grown = `${line.slice(0, at)}X${line.slice(at + 1)}`;
      const isStraight = [3, 4, 5, 6].some(
        (start) =>
          at >= start && at < start + 4 && /^[^X]\.XXXX\.[^X]/.test(grown.slice(start - 2)),
      );
      const added = along(point, direction, at - 6);
      return isStraight && !this.wins(added, 'black', 'renju') && !this.foul(added);
    });
  }

  private runs(point: Point, colour: Colour): number[] {
    const run = colour === 'black' ? /^X*/ : /^O*/;
    return DIRECTIONS.map((direction) => {
      const line = this.line(point, direction);
      const sides = [[...line.slice(0, 6)].reverse().join(''), line.slice(7)];
      return 1 + sides.map((side) => run.exec(side)?.[0]).join('').length;
    });
  }

  /** Thirteen signs, with `point` at index 6 and `#` beyond the edge. */
  private line(point: Point, direction: Point): string {
    return Array.from({ length: 13 }, (_, i) => along(point, direction, i - 6))
      .map((at) => (isOnBoard(at, this.size) ? (this.signs.get(`${at.x},${at.y}`) ?? '.') : '#'))
      .join('');
  }

  private with(point: Point, colour: Colour): NaiveReferee {
    return new NaiveReferee(this.size, {
      ...this.stones,
      [colour]: [...this.stones[colour], point],
    });
  }
}

function along({ x, y }: Point, direction: Point, steps: number): Point {
  return { x: x + direction.x * steps, y: y + direction.y * steps };
}

/** Seeded boards with a crowd of stones in one square of 9 by 9, which may touch the edges. */
export function crowdedBoards(size: number, signs: string, count: number): Stones[] {
  const corner = fc.integer({ min: 0, max: size - 9 });
  const square = fc.array(fc.constantFrom(...signs), { minLength: 81, maxLength: 81 });
  const boards = fc.sample(fc.tuple(corner, corner, square), {
    seed: size,
    numRuns: count,
    unbiased: true,
  });
  return boards.map(([left, top, cells]) => {
    const find = (sign: string): Point[] =>
      cells.flatMap((cell, i) =>
        cell === sign ? { x: left + (i % 9), y: top + Math.floor(i / 9) } : [],
      );
    return { black: find('X'), white: find('O') };
  });
}

import assert from 'node:assert/strict';
import type { Rule } from '../../src/game/five';
import type { Colour, Point } from '../../src/game/point';
import { type Illegal, play, setUp } from '../../src/game/position';

export interface Expectation {
  readonly rule: Rule;
  /** Who plays at the star. Black, unless it says otherwise. */
  readonly by?: Colour;
  readonly wins?: boolean;
  readonly refused?: Illegal;
  /** Puts the picture's top left in the board's corner, where it is otherwise in the middle. */
  readonly inCorner?: boolean;
}

const SIZE = 15;

/** The board's four rotations and their mirror images. */
export function symmetries(size: number): ((point: Point) => Point)[] {
  const last = size - 1;
  return [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => (point) => {
    const { x, y } = bits & 4 ? { x: point.y, y: point.x } : point;
    return { x: bits & 1 ? last - x : x, y: bits & 2 ? last - y : y };
  });
}

/**
 * A test of the move at `*`, among black's `X` and white's `O`, in all eight symmetries. A picture
 * of one row is also laid along the diagonal.
 */
export function position(name: string, picture: string, expectation: Expectation): void {
  const { rule, by = 'black', wins = false, refused, inCorner } = expectation;
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const layouts = [(point: Point): Point => point];
  if (rows.length === 1) layouts.push(({ x }) => ({ x, y: x }));
  const margin = inCorner ? 0 : (SIZE - Math.max(rows.length, rows[0].length)) >> 1;

  it(name, () => {
    for (const lay of layouts) {
      for (const [index, turn] of symmetries(SIZE).entries()) {
        const find = (sign: string): Point[] =>
          rows
            .flatMap((row, y) => row.flatMap((cell, x) => (cell === sign ? lay({ x, y }) : [])))
            .map(({ x, y }) => turn({ x: x + margin, y: y + margin }));
        const before = setUp(rule, SIZE, { black: find('X'), white: find('O') }, by);
        assert.equal(find('*').length, 1);
        const after = play(before, find('*')[0]);
        const ending = after.ok ? after.value.ending : undefined;
        assert.deepEqual(
          {
            refused: after.ok ? undefined : after.error,
            winner: ending?.reason === 'five' ? ending.winner : undefined,
          },
          { refused, winner: wins ? by : undefined },
          `in symmetry ${index}${lay === layouts[0] ? '' : ', along the diagonal'}`,
        );
      }
    }
  });
}

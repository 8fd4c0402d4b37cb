import type { Colour, Point } from './point';

/**
 * The stones as one flat array with a wall around the board, so that a walk along a line needs no
 * bounds check. The referee and the engine share this layout.
 */
export type Grid = Uint8Array;

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const WALL = 3;
export type Stone = typeof BLACK | typeof WHITE;

export const STRIDE = 32;
/** The wall's least thickness: five steps from any point stay inside the array. */
export const MARGIN = 5;
export const CELLS = STRIDE * STRIDE;

/** One step along a row, a column and each diagonal. */
export const STEPS = [1, STRIDE, STRIDE + 1, STRIDE - 1] as const;

export function makeGrid(size: number): Grid {
  const grid = new Uint8Array(CELLS).fill(WALL);
  for (let y = 0; y < size; y++) {
    const start = cellOf({ x: 0, y });
    grid.fill(EMPTY, start, start + size);
  }
  return grid;
}

export function cellOf({ x, y }: Point): number {
  return (y + MARGIN) * STRIDE + x + MARGIN;
}

export function pointOf(cell: number): Point {
  return { x: (cell % STRIDE) - MARGIN, y: Math.floor(cell / STRIDE) - MARGIN };
}

export function stoneOf(colour: Colour): Stone {
  return colour === 'black' ? BLACK : WHITE;
}

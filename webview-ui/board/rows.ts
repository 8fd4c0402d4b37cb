import type { Colour, Point } from '../../src/game/point';
import type { BoardView } from '../../src/view/board-view';

/** The colour that a character of `BoardView.stones` stands for. */
export function colourOf(stone: string): Colour | null {
  if (stone === '.') return null;
  return stone === 'b' ? 'black' : 'white';
}

export function indexOf({ x, y }: Point, size: number): number {
  return y * size + x;
}

export function colourAt({ stones, size }: BoardView, point: Point): Colour | null {
  return colourOf(stones[indexOf(point, size)]);
}

/** Boards are drawn row by row, so that a move redraws only the rows that it changes. */
export function rowsOf({ stones, size }: BoardView): string[] {
  return Array.from({ length: size }, (_, y) => stones.slice(y * size, (y + 1) * size));
}

import { BLACK, cellOf, EMPTY, WHITE } from '../game/grid';
import type { Colour, Point } from '../game/point';
import { forbiddenPoints, type Line, type Position } from '../game/position';
import { foulName } from './refusal-words';

/** A note on one point. `name` is what a screen reader hears, and the tooltip. */
export interface Mark {
  readonly point: Point;
  readonly kind: 'forbidden' | 'hint' | 'mistake' | 'variation' | 'take-back';
  readonly name: string;
  /** One or two characters to draw, such as a variation's letter. */
  readonly text?: string;
}

/** Everything that the board component draws. Views cross to the page as JSON, so absent is null. */
export interface BoardView {
  readonly size: number;
  /** One character a point, row by row from the top left: `.`, `b` or `w`. */
  readonly stones: string;
  readonly last: Point | null;
  readonly winningLines: readonly Line[];
  /** The colour of the stone that a click would place, if a click would place one. */
  readonly ghost: Colour | null;
  readonly marks: readonly Mark[];
  /** The moves in order, when their numbers are to be shown on the stones. */
  readonly numbered: readonly (Point | null)[] | null;
}

/** The user's settings that change how a page looks and behaves. */
export interface Preferences {
  readonly discreet: boolean;
  readonly sound: boolean;
  readonly confirmMoves: boolean;
  readonly showForbidden: boolean;
}

const STONE_LETTERS: Record<number, string> = { [EMPTY]: '.', [BLACK]: 'b', [WHITE]: 'w' };

export function boardView(position: Position, more: Partial<BoardView> = {}): BoardView {
  const { size, grid, moves, ending } = position;
  let stones = '';
  for (let y = 0; y < size; y++) {
    const start = cellOf({ x: 0, y });
    for (let x = 0; x < size; x++) stones += STONE_LETTERS[grid[start + x]];
  }
  return {
    size,
    stones,
    last: moves.findLast((move) => move !== null) ?? null,
    winningLines: ending?.reason === 'five' ? ending.lines : [],
    ghost: null,
    marks: [],
    numbered: null,
    ...more,
  };
}

export function forbiddenMarks(position: Position): Mark[] {
  return forbiddenPoints(position).map(({ point, foul }) => ({
    point,
    kind: 'forbidden',
    name: foulName(foul),
  }));
}

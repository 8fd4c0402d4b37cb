import { isFive, pastRun, type Rule, runLength } from './five';
import { type Foul, foulAt } from './foul';
import { BLACK, cellOf, EMPTY, type Grid, makeGrid, pointOf, STEPS, stoneOf } from './grid';
import {
  centreOf,
  type Colour,
  isOnBoard,
  opposite,
  type Point,
  pointsOf,
  samePoint,
} from './point';
import { fail, ok, type Result } from './result';

/** A stone played, or `null` for a pass. */
export type Move = Point | null;

/** An unbroken line of stones, by its two ends. */
export type Line = readonly [Point, Point];

export type Ending =
  | { readonly reason: 'five'; readonly winner: Colour; readonly lines: readonly Line[] }
  | { readonly reason: 'full-board' | 'passes' };

/** Never changed once made, and plain data, so it can be posted to a worker. */
export interface Position {
  readonly rule: Rule;
  readonly size: number;
  readonly grid: Grid;
  readonly toMove: Colour;
  /** The moves since the empty board, or since the stones were set up. */
  readonly moves: readonly Move[];
  readonly ending?: Ending;
}

export type Illegal = 'round-over' | 'off-board' | 'occupied' | 'not-centre' | 'no-passing' | Foul;

export function emptyPosition(rule: Rule, size: number): Position {
  return { rule, size, grid: makeGrid(size), toMove: 'black', moves: [] };
}

/** A position with the given stones and no history. The points must be on the board. */
export function setUp(
  rule: Rule,
  size: number,
  stones: Readonly<Record<Colour, readonly Point[]>>,
  toMove: Colour,
): Position {
  const grid = makeGrid(size);
  for (const colour of ['black', 'white'] as const) {
    for (const point of stones[colour]) grid[cellOf(point)] = stoneOf(colour);
  }
  return { rule, size, grid, toMove, moves: [] };
}

export function colourAt({ grid }: Position, point: Point): Colour | undefined {
  const stone = grid[cellOf(point)];
  if (stone === EMPTY) return undefined;
  return stone === BLACK ? 'black' : 'white';
}

/** The only judge of legality and of wins. */
export function play(position: Position, move: Move): Result<Position, Illegal> {
  const illegal = whyIllegal(position, move);
  return illegal ? fail(illegal) : ok(place(position, move));
}

export function whyIllegal(position: Position, move: Move): Illegal | undefined {
  const { rule, size, grid, toMove } = position;
  if (position.ending) return 'round-over';
  if (move && !isOnBoard(move, size)) return 'off-board';
  if (move && colourAt(position, move)) return 'occupied';
  if (rule !== 'renju') return move ? undefined : 'no-passing';
  if (toMove !== 'black') return undefined;
  if (!grid.includes(BLACK))
    return move && samePoint(move, centreOf(size)) ? undefined : 'not-centre';
  return move ? foulAt(grid, cellOf(move)) : undefined;
}

/** Makes a move on the board without judging it, as a record must to show a foul. */
export function place(position: Position, move: Move): Position {
  const { rule, size, toMove } = position;
  const next = { rule, size, toMove: opposite(toMove), moves: [...position.moves, move] };
  if (!move) {
    const ending = position.moves.at(-1) === null ? ({ reason: 'passes' } as const) : undefined;
    return { ...next, grid: position.grid, ending };
  }
  const grid = position.grid.slice();
  const stone = stoneOf(toMove);
  grid[cellOf(move)] = stone;
  const lines = linesThrough(grid, move, toMove, (length) => isFive(length, stone, rule));
  if (lines.length > 0) return { ...next, grid, ending: { reason: 'five', winner: toMove, lines } };
  return { ...next, grid, ending: grid.includes(EMPTY) ? undefined : { reason: 'full-board' } };
}

/** The position as it stood `count` moves ago. */
export function undo(position: Position, count: number): Position {
  const { rule, size, toMove } = position;
  const kept = position.moves.length - count;
  const grid = position.grid.slice();
  for (const move of position.moves.slice(kept)) if (move) grid[cellOf(move)] = EMPTY;
  const moves = position.moves.slice(0, kept);
  return { rule, size, grid, moves, toMove: count % 2 === 0 ? toMove : opposite(toMove) };
}

/** Whether the last move made six or more in a row, and did not win by it. */
export function madeIdleOverline({ grid, moves, toMove, ending }: Position): boolean {
  const last = moves.at(-1);
  if (!last || ending) return false;
  return linesThrough(grid, last, opposite(toMove), (length) => length > 5).length > 0;
}

/** The points that the colour to move may not play: none, unless it is black under Renju. */
export function forbiddenPoints(position: Position): { point: Point; foul: Foul }[] {
  if (position.rule !== 'renju' || position.toMove !== 'black' || position.ending) return [];
  return pointsOf(position.size).flatMap((point) => {
    const foul = colourAt(position, point) ? undefined : foulAt(position.grid, cellOf(point));
    return foul ? [{ point, foul }] : [];
  });
}

function linesThrough(
  grid: Grid,
  point: Point,
  colour: Colour,
  counts: (length: number) => boolean,
): Line[] {
  const cell = cellOf(point);
  const stone = stoneOf(colour);
  const end = (step: number): Point => pointOf(pastRun(grid, cell, step, stone) - step);
  return STEPS.filter((step) => counts(runLength(grid, cell, step, stone))).map((step) => [
    end(-step),
    end(step),
  ]);
}

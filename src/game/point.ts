/** Counted from 0 at the top left. People count rows from 1 at the bottom: see `pointName`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Colour = 'black' | 'white';

export const MIN_SIZE = 9;
export const MAX_SIZE = 20;
export const DEFAULT_SIZE = 15;

const LETTER_A = 'A'.charCodeAt(0);

export function opposite(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isOnBoard({ x, y }: Point, size: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size && y < size;
}

export function centreOf(size: number): Point {
  return { x: size >> 1, y: size >> 1 };
}

/** Every point of a board, row by row from the top left. */
export function pointsOf(size: number): Point[] {
  return Array.from({ length: size * size }, (_, i) => ({ x: i % size, y: Math.floor(i / size) }));
}

/** Unlike Go, Gomoku does not skip the letter I. */
export function columnName(x: number): string {
  return String.fromCharCode(LETTER_A + x);
}

export function pointName({ x, y }: Point, size: number): string {
  return `${columnName(x)}${size - y}`;
}

export function parsePoint(text: string, size: number): Point | undefined {
  if (!/^[a-z]\d{1,2}$/i.test(text)) return undefined;
  const point = { x: text.toUpperCase().charCodeAt(0) - LETTER_A, y: size - Number(text.slice(1)) };
  return isOnBoard(point, size) ? point : undefined;
}

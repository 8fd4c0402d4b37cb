/**
 * The board that the search plays on, with every empty point's patterns kept up to date.
 *
 * A thread has one board, held by this module. V8 compiles a module's typed arrays into the code
 * as constants, where an object's arrays would be fetched and checked at each use.
 */
import { type Rule, RULES } from '../game/five';
import { foulAt } from '../game/foul';
import { BLACK, cellOf, CELLS, EMPTY, makeGrid, STEPS, stoneOf, STRIDE, WHITE } from '../game/grid';
import { MAX_SIZE, pointsOf } from '../game/point';
import type { Position } from '../game/position';
import {
  FOUR,
  FOURS,
  MAY_BE_FOUL,
  PATTERN_OF,
  PLAIN_PATTERNS,
  TALLY_OF,
  THREAT_OF,
} from './patterns';
import { seededRandom } from './random';
import { MAX_REACH, reachOf, shapeTable, tableStartFor } from './shapes';

/** A cell in the wall, which stands for a pass and for no move at all. */
export const NO_CELL = 0;
/** Room to set up a full board with a pass before each stone, and then to search. */
export const MAX_HEIGHT = 1024;
export const STEP_OF = Int32Array.from(STEPS);

const MAX_CHANGES = MAX_SIZE ** 2 * (8 * MAX_REACH + 1);
const LINES_EACH_WAY = 2 * STRIDE;
const random = seededRandom(1);
const ZOBRIST = Int32Array.from({ length: 4 * CELLS }, () => random() * 2 ** 30);

export const grid = new Uint8Array(CELLS);
/** Per cell, Black's in the low 16 bits and White's in the high: four shapes, and their pattern. */
const shapes = new Int32Array(CELLS);
export const patterns = new Int32Array(CELLS);
/** Per line, Black's stones as bits and then White's. A wall counts as a stone of both. */
const lines = new Int32Array(2 * STEPS.length * LINES_EACH_WAY);

/** Every change to a cell since the empty board, for unmaking and for the evaluation to catch up. */
const changedCell = new Int32Array(MAX_CHANGES);
const shapesBefore = new Int32Array(MAX_CHANGES);
export const patternsBefore = new Int32Array(MAX_CHANGES);
export const patternsAfter = new Int32Array(MAX_CHANGES);
let changes = 0;

/** Per colour, the cells that came to make a four. Some have since ceased to, or are there twice. */
const fourCells = new Int16Array(2 * MAX_CHANGES);

/** One entry per height. Tallies and counts have two, Black's first. */
const played = new Int32Array(MAX_HEIGHT);
export const changesAt = new Int32Array(MAX_HEIGHT);
/** Two independent hashes: one finds a place in a table, and the other confirms it. */
export const keyAt = new Int32Array(MAX_HEIGHT);
export const checkAt = new Int32Array(MAX_HEIGHT);
const tallies = new Int32Array(2 * MAX_HEIGHT);
const fourCounts = new Int32Array(2 * MAX_HEIGHT);

/** The moves and passes since the empty board. */
export let height = 0;
export let rule: Rule | undefined;
export let size = 0;
let reach = 0;
let tableStart = 0;
let blackPatternBase = 0;

export function mover(): number {
  return BLACK + (height & 1);
}

export function waiter(): number {
  return WHITE - (height & 1);
}

/** The last move for 0, the one before it for 1. */
export function recentMove(age: number): number {
  return height > age ? played[height - age] : NO_CELL;
}

/** The half of a cell's packed shapes or patterns that belongs to `stone`. */
export function halfOf(packed: number, stone: number): number {
  return (packed >> ((stone - BLACK) << 4)) & 0xffff;
}

export function shapeAt(cell: number, stone: number, direction: number): number {
  return (halfOf(shapes[cell], stone) >> (direction << 2)) & 15;
}

export function threatAt(cell: number, stone: number): number {
  return THREAT_OF[halfOf(patterns[cell], stone)];
}

export function tally(stone: number): number {
  return tallies[2 * height + stone - BLACK];
}

export function fourCount(stone: number): number {
  return fourCounts[2 * height + stone - BLACK];
}

export function fourCell(stone: number, index: number): number {
  return fourCells[2 * index + stone - BLACK];
}

/** The cells of a row that are not empty, walls included, as bits. */
export function takenInRow(row: number): number {
  return lines[2 * row] | lines[2 * row + 1];
}

export function isForbidden(cell: number): boolean {
  if (mover() !== BLACK || MAY_BE_FOUL[halfOf(patterns[cell], BLACK)] === 0) return false;
  return foulAt(grid, cell) !== undefined;
}

/** Hashes made with different salts have nothing in common, so neither do their searches. */
export function loadPosition(position: Position, salt = 0): void {
  clear(position.rule, position.size, salt);
  const cells = pointsOf(size).map(cellOf);
  // The move ordering looks at the last moves, so they are made last.
  const moved = position.moves.flatMap((move) => (move ? [cellOf(move)] : []));
  for (const cell of new Set([...cells.filter((each) => !moved.includes(each)), ...moved])) {
    if (position.grid[cell] === EMPTY) continue;
    if (position.grid[cell] !== mover()) makePass();
    makeMove(cell);
  }
  if (stoneOf(position.toMove) !== mover()) makePass();
  // Stones that were set up were not recent moves.
  for (let i = 0; moved.length === 0 && i < 2; i++) makePass();
  for (const stone of [BLACK, WHITE]) {
    fourCounts[2 * height + stone - BLACK] = 0;
    for (const cell of cells) if (threatAt(cell, stone) >= FOUR) noteFour(cell, stone);
  }
}

export function makeMove(cell: number): void {
  const stone = mover();
  climb(cell);
  const hash = 4 * cell + 2 * (stone - BLACK);
  keyAt[height] ^= ZOBRIST[hash];
  checkAt[height] ^= ZOBRIST[hash + 1];
  grid[cell] = stone;
  change(cell, shapes[cell], 0);
  for (let direction = 0; direction < 4; direction++) {
    flip(cell, stone, direction);
    reshapeAround(cell, direction);
  }
  changesAt[height] = changes;
}

export function makePass(): void {
  climb(NO_CELL);
  changesAt[height] = changes;
}

/** Takes back the last move or pass. */
export function unmake(): void {
  const cell = played[height--];
  if (cell === NO_CELL) return;
  const kept = changesAt[height];
  for (let i = changes - 1; i >= kept; i--) {
    shapes[changedCell[i]] = shapesBefore[i];
    patterns[changedCell[i]] = patternsBefore[i];
  }
  changes = kept;
  for (let direction = 0; direction < 4; direction++) flip(cell, grid[cell], direction);
  grid[cell] = EMPTY;
}

function clear(newRule: Rule, newSize: number, salt: number): void {
  rule = newRule;
  size = newSize;
  reach = reachOf(rule);
  tableStart = tableStartFor(rule);
  blackPatternBase = rule === 'renju' ? PLAIN_PATTERNS : 0;
  grid.set(makeGrid(size));
  lines.fill(-1);
  shapes.fill(0);
  patterns.fill(0);
  height = 0;
  const cells = pointsOf(size).map(cellOf);
  for (let direction = 0; direction < 4; direction++) {
    for (const cell of cells) flip(cell, BLACK, direction);
    for (const cell of cells) flip(cell, WHITE, direction);
    changes = 0;
    for (const cell of cells) reshapeAround(cell, direction);
  }
  changes = 0;
  const hash = seededRandom(salt ^ ZOBRIST[size] ^ ZOBRIST[STRIDE + RULES.indexOf(rule)]);
  keyAt[0] = hash() * 2 ** 30;
  checkAt[0] = hash() * 2 ** 30;
}

function climb(cell: number): void {
  const from = height++;
  played[height] = cell;
  // The first two numbers belong to a cell in the wall, so they are free to mark whose turn it is.
  keyAt[height] = keyAt[from] ^ ZOBRIST[0];
  checkAt[height] = checkAt[from] ^ ZOBRIST[1];
  for (let colour = 0; colour < 2; colour++) {
    tallies[2 * height + colour] = tallies[2 * from + colour];
    fourCounts[2 * height + colour] = fourCounts[2 * from + colour];
  }
}

function lineOf(cell: number, direction: number): number {
  const column = cell & 31;
  const row = cell >> 5;
  if (direction < 2) return 2 * (direction === 0 ? row : LINES_EACH_WAY + column);
  return (
    2 * (direction * LINES_EACH_WAY + (direction === 2 ? STRIDE + column - row : column + row))
  );
}

function placeInLine(cell: number, direction: number): number {
  return direction === 0 ? cell & 31 : cell >> 5;
}

function flip(cell: number, stone: number, direction: number): void {
  lines[lineOf(cell, direction) + stone - BLACK] ^= 1 << placeInLine(cell, direction);
}

/** Looks up anew the shapes of the empty points within reach of `cell`, along one line. */
function reshapeAround(cell: number, direction: number): void {
  const line = lineOf(cell, direction);
  const black = lines[line];
  const white = lines[line + 1];
  const place = placeInLine(cell, direction);
  const step = STEP_OF[direction];
  const span = reach;
  const start = tableStart;
  const width = 2 * span + 1;
  const window = (1 << width) - 1;
  const shift = direction << 2;
  const otherDirections = ~(0xf000f << shift);
  let empties = ~(black | white) & (window << (place - span));
  while (empties !== 0) {
    const bit = 31 - Math.clz32(empties);
    empties ^= 1 << bit;
    const from = bit - span;
    const stones = (((black >> from) & window) << width) | ((white >> from) & window);
    const both = shapeTable[start | stones];
    const near = (cell + Math.imul(bit - place, step)) & (CELLS - 1);
    const before = shapes[near];
    const after = (before & otherDirections) | (((both | (both << 12)) & 0xf000f) << shift);
    if (after === before) continue;
    const blackPattern = PATTERN_OF[after & 0xffff] + blackPatternBase;
    change(near, after, blackPattern | (PATTERN_OF[after >>> 16] << 16));
  }
}

function change(cell: number, newShapes: number, after: number): void {
  const before = patterns[cell];
  const index = changes++;
  changedCell[index] = cell;
  shapesBefore[index] = shapes[cell];
  patternsBefore[index] = before;
  patternsAfter[index] = after;
  shapes[cell] = newShapes;
  patterns[cell] = after;
  const blackGain = TALLY_OF[after & 0xffff] - TALLY_OF[before & 0xffff];
  const whiteGain = TALLY_OF[after >> 16] - TALLY_OF[before >> 16];
  if ((blackGain | whiteGain) === 0) return;
  retally(cell, BLACK, blackGain);
  retally(cell, WHITE, whiteGain);
}

function retally(cell: number, stone: number, gain: number): void {
  const before = tally(stone);
  tallies[2 * height + stone - BLACK] = before + gain;
  if (((before + gain) & FOURS) > (before & FOURS)) noteFour(cell, stone);
}

function noteFour(cell: number, stone: number): void {
  fourCells[2 * fourCounts[2 * height + stone - BLACK]++ + stone - BLACK] = cell;
}

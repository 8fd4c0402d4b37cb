/** Lists the moves worth a look. Renju's forbidden points are left for the caller to skip. */
import { CELLS, EMPTY, MARGIN, STRIDE } from '../game/grid';
import {
  fourCell,
  fourCount,
  grid,
  makeMove,
  makePass,
  mover,
  shapeAt,
  size,
  STEP_OF,
  takenInRow,
  tally,
  threatAt,
  unmake,
  waiter,
} from './board';
import { directionBetween } from './offsets';
import { FOUR, FOUR_THREE, FOUR_THREES, OPEN_FOUR, OPEN_FOURS } from './patterns';
import * as shape from './shapes';
import { cellWith, forcedCell } from './threat-search';

/** The list last made. It holds until the next one is. */
export const candidates = new Int32Array(CELLS);
export let candidateCount = 0;

const stonesInRow = new Int32Array(STRIDE);
const isListed = new Uint8Array(CELLS);

/** Whether the opponent threatens an open four, so that the mover must answer or make fours. */
export function facesThree(): boolean {
  return (tally(waiter()) & OPEN_FOURS) !== 0;
}

/** Lists the mover's candidates, and says whether they are the only answers to a threat. */
export function listCandidates(): boolean {
  candidateCount = 0;
  const isThreatened = facesThree() ? listAgainstThree() : listAgainstFourThree();
  if (!isThreatened) {
    listNeighbours();
    return false;
  }
  const stone = mover();
  for (let i = fourCount(stone) - 1; i >= 0; i--) {
    if (threatAt(fourCell(stone, i), stone) >= FOUR) add(fourCell(stone, i));
  }
  for (let i = 0; i < candidateCount; i++) isListed[candidates[i]] = 0;
  return true;
}

/** The empty points within two steps of a stone, or three along a line. */
export function listNeighbours(): void {
  const board = ((1 << size) - 1) << MARGIN;
  const end = MARGIN + size;
  let count = 0;
  for (let row = MARGIN; row < end; row++) stonesInRow[row] = takenInRow(row) & board;
  for (let row = end; row < end + 3; row++) stonesInRow[row] = 0;
  for (let row = MARGIN; row < end; row++) {
    const here = stonesInRow[row];
    let near = here;
    for (let step = 1; step <= 2; step++) near |= stonesInRow[row - step] | stonesInRow[row + step];
    const far = here | stonesInRow[row - 3] | stonesInRow[row + 3];
    near |= (near << 1) | (near >> 1) | (near << 2) | (near >> 2) | far | (far << 3) | (far >> 3);
    for (let free = near & board & ~here; free !== 0; free &= free - 1) {
      candidates[count++] = row * STRIDE + 31 - Math.clz32(free & -free);
    }
  }
  candidateCount = count;
}

/** An answer has to take the point of the open four, or one of the fives that would follow it. */
function listAgainstThree(): boolean {
  const attacker = waiter();
  addLines(cellWith(attacker, OPEN_FOUR), attacker, shape.FOUR);
  // It has to do that for every such point.
  for (let i = fourCount(attacker) - 1; i >= 0; i--) {
    const threat = fourCell(attacker, i);
    if (threatAt(threat, attacker) !== OPEN_FOUR) continue;
    for (let j = candidateCount - 1; j >= 0; j--) {
      if (sharesFour(candidates[j], threat, attacker)) continue;
      isListed[candidates[j]] = 0;
      candidates[j] = candidates[--candidateCount];
    }
  }
  return true;
}

/** An answer has to spoil the four or the three, or prepare to block the four with a four. */
function listAgainstFourThree(): boolean {
  const attacker = waiter();
  if (!(tally(attacker) & FOUR_THREES)) return false;
  const fork = cellWith(attacker, FOUR_THREE);
  const block = otherEndOfFour(fork);
  if (threatAt(block, mover()) >= FOUR) return false;
  addLines(fork, attacker, shape.OPEN_THREE);
  addLines(block, mover(), shape.BLOCKED_THREE);
  return true;
}

/** Where the mover would have to block, if the opponent made a four at `cell`. */
function otherEndOfFour(cell: number): number {
  makePass();
  makeMove(cell);
  const block = forcedCell();
  unmake();
  unmake();
  return block;
}

/** Adds `cell`, and on its lines of at least the `least` shape, the points that could share them. */
function addLines(cell: number, stone: number, least: number): void {
  add(cell);
  for (let direction = 0; direction < 4; direction++) {
    const made = shapeAt(cell, stone, direction);
    if (made < least) continue;
    const sharing = made >= shape.FOUR ? shape.FOUR : shape.BLOCKED_THREE;
    for (let steps = -4; steps <= 4; steps++) {
      const near = cell + steps * STEP_OF[direction];
      if (grid[near] === EMPTY && shapeAt(near, stone, direction) >= sharing) add(near);
    }
  }
}

function sharesFour(cell: number, other: number, stone: number): boolean {
  if (cell === other) return true;
  const direction = directionBetween(cell, other);
  if (direction < 0) return false;
  return Math.min(shapeAt(cell, stone, direction), shapeAt(other, stone, direction)) >= shape.FOUR;
}

function add(cell: number): void {
  if (isListed[cell]) return;
  isListed[cell] = 1;
  candidates[candidateCount++] = cell;
}

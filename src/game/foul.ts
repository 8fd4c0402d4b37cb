import { makesFive, pastRun, runLength } from './five';
import { BLACK, EMPTY, type Grid, STEPS } from './grid';

export type Foul = 'overline' | 'double-four' | 'double-three';

/**
 * Why Renju forbids a black stone on the empty `cell`, if it does. Stones are tried on the grid
 * and lifted again, so nothing is allocated.
 */
export function foulAt(grid: Grid, cell: number): Foul | undefined {
  if (makesFive(grid, cell, BLACK, 'renju')) return undefined;
  for (const step of STEPS) {
    if (runLength(grid, cell, step, BLACK) > 5) return 'overline';
  }
  grid[cell] = BLACK;
  const foul = forkAt(grid, cell);
  grid[cell] = EMPTY;
  return foul;
}

function forkAt(grid: Grid, cell: number): Foul | undefined {
  let fours = 0;
  let apparentThrees = 0;
  for (const step of STEPS) {
    fours += countFours(grid, cell, step);
    if (hasThree(grid, cell, step, makesStraightFour)) apparentThrees++;
  }
  if (fours > 1) return 'double-four';
  // Telling a real three from an apparent one is recursive, so it is done only when it matters.
  if (apparentThrees < 2) return undefined;
  let threes = 0;
  for (const step of STEPS) {
    if (hasThree(grid, cell, step, makesLegalStraightFour) && ++threes > 1) return 'double-three';
  }
  return undefined;
}

/** One line can hold two fours, as in `X.XXX.X`. The two ends of a straight four count once. */
function countFours(grid: Grid, cell: number, step: number): number {
  const ahead = pastRun(grid, cell, step, BLACK);
  const behind = pastRun(grid, cell, -step, BLACK);
  const ways = Number(completesFive(grid, ahead, step)) + Number(completesFive(grid, behind, step));
  return ways === 2 && ahead - behind === 5 * step ? 1 : ways;
}

function hasThree(
  grid: Grid,
  cell: number,
  step: number,
  grows: typeof makesStraightFour,
): boolean {
  return (
    grows(grid, pastRun(grid, cell, step, BLACK), step) ||
    grows(grid, pastRun(grid, cell, -step, BLACK), step)
  );
}

function completesFive(grid: Grid, cell: number, step: number): boolean {
  return grid[cell] === EMPTY && runLength(grid, cell, step, BLACK) === 5;
}

function makesStraightFour(grid: Grid, cell: number, step: number): boolean {
  if (grid[cell] !== EMPTY || runLength(grid, cell, step, BLACK) !== 4) return false;
  grid[cell] = BLACK;
  const straight =
    completesFive(grid, pastRun(grid, cell, step, BLACK), step) &&
    completesFive(grid, pastRun(grid, cell, -step, BLACK), step);
  grid[cell] = EMPTY;
  return straight;
}

/** By the RIF's rules, a stone that also makes a five does not count as making a straight four. */
function makesLegalStraightFour(grid: Grid, cell: number, step: number): boolean {
  return (
    makesStraightFour(grid, cell, step) &&
    !makesFive(grid, cell, BLACK, 'renju') &&
    foulAt(grid, cell) === undefined
  );
}

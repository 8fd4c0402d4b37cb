import { type Grid, STEPS, type Stone, WHITE } from './grid';

export const RULES = ['freestyle', 'standard', 'renju'] as const;
export type Rule = (typeof RULES)[number];

/** The one definition of a winning line. */
export function isFive(length: number, stone: Stone, rule: Rule): boolean {
  if (length <= 5) return length === 5;
  return rule === 'freestyle' || (rule === 'renju' && stone === WHITE);
}

/** The first cell past `cell`, going by `step`, that does not hold `stone`. */
export function pastRun(grid: Grid, cell: number, step: number, stone: Stone): number {
  let next = cell + step;
  while (grid[next] === stone) next += step;
  return next;
}

/** The length of the unbroken line that `stone` makes at `cell`, whether or not it is there yet. */
export function runLength(grid: Grid, cell: number, step: number, stone: Stone): number {
  return (pastRun(grid, cell, step, stone) - pastRun(grid, cell, -step, stone)) / step - 1;
}

export function makesFive(grid: Grid, cell: number, stone: Stone, rule: Rule): boolean {
  for (const step of STEPS) {
    if (isFive(runLength(grid, cell, step, stone), stone, rule)) return true;
  }
  return false;
}

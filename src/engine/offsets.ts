import { CELLS, STEPS, STRIDE } from '../game/grid';

const NEAR = 4;
const offsets = new Uint8Array(2 * CELLS);
const directions = new Int8Array(2 * CELLS).fill(-1);

for (let dy = -NEAR; dy <= NEAR; dy++) {
  for (let dx = -NEAR; dx <= NEAR; dx++) {
    const long = Math.max(Math.abs(dx), Math.abs(dy));
    const short = Math.min(Math.abs(dx), Math.abs(dy));
    offsets[CELLS + dy * STRIDE + dx] = (long * (long + 1)) / 2 + short;
  }
  STEPS.forEach((step, direction) => (directions[CELLS + dy * step] = direction));
}

/** How two cells lie to each other, the same under every symmetry. It is 0 if they are far apart. */
export function offsetBetween(cell: number, other: number): number {
  return offsets[CELLS + cell - other];
}

/** The direction of the line on which two cells could share a five, or -1 if there is none. */
export function directionBetween(cell: number, other: number): number {
  return directions[CELLS + cell - other];
}

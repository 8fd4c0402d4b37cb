import type { Point } from '../../src/game/point';

/** Four near the corners and, where lines cross there, the centre. Large boards mark the sides too. */
export function starPoints(size: number): Point[] {
  const near = size < 12 ? 2 : 3;
  const far = size - 1 - near;
  const middle = (size - 1) / 2;
  const crossings = (lines: number[]): Point[] =>
    lines.flatMap((y) => lines.map((x) => ({ x, y })));
  if (!Number.isInteger(middle)) return crossings([near, far]);
  if (size < 17) return [...crossings([near, far]), { x: middle, y: middle }];
  return crossings([near, middle, far]);
}

import { readFileSync } from 'node:fs';
import { balancingStone } from '../../src/engine/balance';
import { between, type Random } from '../../src/engine/random';
import { scatter } from '../../src/engine/scatter';
import type { Rule } from '../../src/game/five';
import { centreOf, isOnBoard } from '../../src/game/point';
import { colourAt, emptyPosition, place, type Position } from '../../src/game/position';

const EVEN_ENOUGH = 50;

/** Three to six stones: a random cluster, and a last one that evens it out. */
export function balancedOpening(rule: Rule, size: number, random: Random): Position {
  for (;;) {
    const cluster = scatter(rule, size, between(random, 2, 5), random);
    const { point, score } = balancingStone(cluster, {}, random);
    if (Math.abs(score) <= EVEN_ENOUGH) return place(cluster, point);
  }
}

/** Gomocup's format: one opening a line, as `x,y, x,y, ...` from the centre, Black first. */
export function readOpenings(file: string, rule: Rule, size: number): Position[] {
  const centre = centreOf(size);
  const lines = readFileSync(file, 'utf8').trim().split(/\s*\n/);
  return lines.map((line, index) => {
    const offsets = line.split(',').map((text) => Number.parseFloat(text));
    let position = emptyPosition(rule, size);
    for (let i = 0; i < offsets.length; i += 2) {
      const point = { x: centre.x + offsets[i], y: centre.y + offsets[i + 1] };
      if (!isOnBoard(point, size) || colourAt(position, point)) {
        throw new Error(`Line ${index + 1} of ${file} is not an opening for a board of ${size}.`);
      }
      position = place(position, point);
    }
    return position;
  });
}

/** Any moves from the empty board, in the format that `readOpenings` reads. */
export function makeOpening({ moves, size }: Position): string {
  const centre = centreOf(size);
  const stones = moves.filter((move) => move !== null);
  return stones.map(({ x, y }) => `${x - centre.x},${y - centre.y}`).join(', ');
}

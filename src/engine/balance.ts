import { centreOf, type Point } from '../game/point';
import { place, type Position } from '../game/position';
import type { Budget } from './budget';
import type { Random } from './random';
import { pointsAround } from './scatter';
import { think } from './think';

/** Each heat keeps the most even of its stones, and the next looks harder at those. */
const HEATS = [
  { stones: 48, nodes: 1500 },
  { stones: 10, nodes: 8000 },
  { stones: 3, nodes: 30_000 },
];
/** A stone has to be able to go far, to even out a position that favours its colour. */
const REACH = 6;

/** The stone that leaves the game most even, and the score that is left for the next to move. */
export function balancingStone(
  position: Position,
  budget: Budget,
  random: Random,
): { point: Point; score: number } {
  const centre = position.moves.find((move) => move !== null) ?? centreOf(position.size);
  let ranked = pointsAround(position, centre, REACH, random).map((point) => ({ point, score: 0 }));
  for (const { stones, nodes } of HEATS) {
    const heat = [];
    for (const { point } of ranked.slice(0, stones)) {
      const { score } = think(place(position, point), { ...budget, nodes, wantsScore: true });
      if (budget.isCancelled?.() || performance.now() >= (budget.deadline ?? Infinity)) break;
      heat.push({ point, score });
    }
    if (heat.length === 0) break;
    ranked = heat.sort((a, b) => Math.abs(a.score) - Math.abs(b.score));
  }
  return ranked[0];
}

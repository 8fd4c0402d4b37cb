import type { Rule } from '../game/five';
import { centreOf, type Point, pointsOf } from '../game/point';
import { emptyPosition, place, type Position, whyIllegal } from '../game/position';
import { between, type Random, shuffled } from './random';

/** The legal points at most `reach` steps from `centre`, in a random order. */
export function pointsAround(
  position: Position,
  centre: Point,
  reach: number,
  random: Random,
): Point[] {
  const isNear = ({ x, y }: Point): boolean =>
    Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) <= reach;
  const near = pointsOf(position.size).filter(isNear);
  return shuffled(random, near).filter((point) => !whyIllegal(position, point));
}

/** A loose cluster of up to eight stones, anywhere on the board that the rule allows. */
export function scatter(rule: Rule, size: number, stones: number, random: Random): Position {
  const anywhere = { x: between(random, 1, size - 2), y: between(random, 1, size - 2) };
  const centre = rule === 'renju' ? centreOf(size) : anywhere;
  const reach = between(random, 2, 4);
  let position = emptyPosition(rule, size);
  while (position.moves.length < stones) {
    position = place(position, pointsAround(position, centre, reach, random)[0]);
  }
  return position;
}

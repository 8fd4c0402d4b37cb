import assert from 'node:assert/strict';
import { between, type Random } from '../../src/engine/random';
import { pointsAround } from '../../src/engine/scatter';
import type { Rule } from '../../src/game/five';
import { centreOf, type Colour, parsePoint, type Point } from '../../src/game/point';
import {
  emptyPosition,
  type Move,
  place,
  play,
  type Position,
  setUp,
} from '../../src/game/position';

export function at(name: string, size = 15): Point {
  const point = parsePoint(name, size);
  assert.ok(point, `${name} is not on the board`);
  return point;
}

export function stones(
  black: string,
  white: string,
  toMove: Colour,
  rule: Rule = 'freestyle',
): Position {
  const points = (names: string): Point[] =>
    names
      .split(' ')
      .filter(Boolean)
      .map((name) => at(name));
  return setUp(rule, 15, { black: points(black), white: points(white) }, toMove);
}

/** Plays moves before the referee, who must allow every one. */
export function playAll(start: Position, moves: readonly Move[]): Position {
  return moves.reduce((position, move) => {
    const played = play(position, move);
    assert.ok(played.ok, `${JSON.stringify(move)} is refused`);
    return played.value;
  }, start);
}

/** An unfinished game of random moves, close enough together to be full of threes and fours. */
export function crowd(rule: Rule, size: number, moves: number, random: Random): Position {
  const anywhere = { x: between(random, 0, size - 1), y: between(random, 0, size - 1) };
  const centre = rule === 'renju' ? centreOf(size) : anywhere;
  const reach = Math.ceil(Math.sqrt(moves) * 0.7);
  let position = emptyPosition(rule, size);
  while (position.moves.length < moves) {
    const current = position;
    const point = pointsAround(current, centre, reach, random).find(
      (each) => !place(current, each).ending,
    );
    if (!point) break;
    position = place(position, point);
  }
  return position;
}

import type { Rule } from '../game/five';
import type { Point } from '../game/point';

/** The values of `INFO rule`. */
export const RULE_CODES: Readonly<Record<Rule, number>> = { freestyle: 0, standard: 1, renju: 4 };

/** The `time_left` of a match without a limit. */
export const UNLIMITED_MS = 2 ** 31 - 1;

/** Whose stone a line of `BOARD` names, as the engine that reads it sees things. */
export const OWN_FIELD = 1;
export const OPPONENT_FIELD = 2;

/** The protocol has no pass, but Yixin and its followers write one like this. */
export const PASS: Point = { x: -1, y: -1 };

export function makeCoordinates({ x, y }: Point): string {
  return `${x},${y}`;
}

export function parseCoordinates(text: string): Point | undefined {
  const parts = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  return parts ? { x: Number(parts[1]), y: Number(parts[2]) } : undefined;
}

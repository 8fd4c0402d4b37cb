import { type Move, type Position, whyIllegal } from '../game/position';
import type { Level } from './computer';
import { playByInstinct } from './instinct';
import { seededRandom } from './random';
import { type Effort, think } from './think';

interface Style {
  /** The longest that a move may take. The lower levels finish long before. */
  readonly turnMs: number;
  /** Plays by instinct, overlooking the opponent's lines by this chance. */
  readonly blindness?: number;
  readonly effort?: Effort;
}

export const STYLES: Readonly<Record<Level, Style>> = {
  1: { turnMs: 500, blindness: 0.2 },
  2: { turnMs: 500, blindness: 0 },
  3: { turnMs: 800, effort: { depth: 2, blur: 250 } },
  4: { turnMs: 1000, effort: { nodes: 2500, blur: 60 } },
  5: { turnMs: 2000 },
};

/** Even full strength is blurred a little over its first moves, so that its games differ. */
const OPENING_MOVES = 6;
const OPENING_BLUR = 25;

export function moveAtLevel(position: Position, level: Level, time: Effort, seed: number): Move {
  const { blindness, effort } = STYLES[level];
  if (blindness !== undefined) {
    const point = playByInstinct(position, blindness, seededRandom(seed));
    if (point && !whyIllegal(position, point)) return point;
    return think(position, { ...time, depth: 1 }).move;
  }
  if (effort) return think(position, { ...time, ...effort, seed }).move;
  const isOpening = position.moves.length < OPENING_MOVES;
  return think(position, isOpening ? { ...time, blur: OPENING_BLUR, seed } : time).move;
}

import { halfOf, mover, patterns, recentMove, waiter } from './board';
import { offsetBetween } from './offsets';
import { THREAT_OF, THREATS } from './patterns';
import {
  BOTH_THREATS,
  FROM_LAST_MOVE,
  FROM_OWN_MOVE,
  OFFSETS,
  OPPONENT_PATTERN,
  ORDERING_SET,
  OWN_PATTERN,
} from './weight-layout';

export const TERMS = 5;

/** The ordering weights whose sum is the promise of the move last described. */
export const terms = new Int32Array(TERMS);

/** The search and the trainer both see a move through this. */
export function describeMove(cell: number, isAnswer: boolean): void {
  const set = isAnswer ? ORDERING_SET : 0;
  const own = halfOf(patterns[cell], mover());
  const other = halfOf(patterns[cell], waiter());
  const made = THREAT_OF[own];
  const spoilt = THREAT_OF[other];
  terms[0] = set + OWN_PATTERN + own;
  terms[1] = set + OPPONENT_PATTERN + other;
  terms[2] = set + BOTH_THREATS + made * THREATS + spoilt;
  terms[3] = set + FROM_LAST_MOVE + spoilt * OFFSETS + offsetBetween(cell, recentMove(0));
  terms[4] = set + FROM_OWN_MOVE + made * OFFSETS + offsetBetween(cell, recentMove(1));
}

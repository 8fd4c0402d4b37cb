import type { Intent, Seat } from '../game/event';
import { centreOf } from '../game/point';
import { colourOf, type Round } from '../game/round';
import { balancingStone } from './balance';
import type { Level } from './computer';
import { moveAtLevel, STYLES } from './levels';
import { seededRandom } from './random';
import { pointsAround } from './scatter';
import { type Effort, think } from './think';
import { deadlinesFor } from './time-control';

/** A turn to take, or a draw offer to weigh. */
export interface Question {
  readonly round: Round;
  readonly seat: Seat;
  readonly level: Level;
  readonly seed: number;
  readonly isDrawOffered: boolean;
}

/** Enough to tell who stands better, in a tenth of a second or so. */
const NODES_TO_JUDGE = 80_000;
const CLEARLY_WORSE = -200;
const CLEARLY_BETTER = 100;
/** Once this share of the board is taken, an even position is unlikely to be won. */
const PLAYED_OUT = 0.25;

/** The deadlines for an answer, to a question that has waited while the seat's clock ran. */
export function timeFor({ round: { clocks }, seat, level }: Question, waitedMs: number): Effort {
  const limits = {
    turnMs: STYLES[level].turnMs,
    leftMs: clocks && clocks.leftMs[seat] - waitedMs,
    incrementMs: clocks?.incrementMs,
  };
  return deadlinesFor(limits, performance.now());
}

export function decide(question: Question, time: Effort): Intent {
  const { round, seat, level, seed } = question;
  if (question.isDrawOffered) {
    return { kind: wantsDraw(round, seat, time) ? 'accept' : 'decline', offer: 'draw' };
  }
  switch (round.phase) {
    case 'place-three':
    case 'place-two':
      return placeStone(round, time, seed);
    case 'choose-or-place':
    case 'choose':
      // White is to move after three stones, and after five.
      return { kind: 'choose', choice: scoreOf(round, time) >= 0 ? 'white' : 'black' };
    case 'play': {
      const point = moveAtLevel(round.position, level, time, seed);
      return point ? { kind: 'move', point } : { kind: 'pass' };
    }
  }
}

function scoreOf({ position }: Round, time: Effort): number {
  return think(position, { ...time, nodes: NODES_TO_JUDGE, wantsScore: true }).score;
}

function wantsDraw(round: Round, seat: Seat, time: Effort): boolean {
  if (round.phase !== 'play') return false;
  const { moves, size, toMove } = round.position;
  const score = scoreOf(round, time) * (colourOf(round, seat) === toMove ? 1 : -1);
  const isPlayedOut = moves.length >= PLAYED_OUT * size * size;
  // The first few stones say more about who began than about who is winning.
  return moves.length >= 10 && score < (isPlayedOut ? CLEARLY_BETTER : CLEARLY_WORSE);
}

/** The other seat will take the better colour, so the last stone has to leave neither better. */
function placeStone({ position }: Round, time: Effort, seed: number): Intent {
  const random = seededRandom(seed);
  const stones = position.moves.length;
  if (stones === 2 || stones === 4) {
    return { kind: 'move', point: balancingStone(position, time, random).point };
  }
  const centre = position.moves.at(0) ?? centreOf(position.size);
  return { kind: 'move', point: pointsAround(position, centre, stones === 0 ? 3 : 2, random)[0] };
}

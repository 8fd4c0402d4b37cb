import { WHITE } from '../game/grid';
import {
  fourCell,
  fourCount,
  isForbidden,
  makeMove,
  mover,
  NO_CELL,
  rule,
  tally,
  threatAt,
  unmake,
  waiter,
} from './board';
import { spendNode } from './budget';
import { directionBetween } from './offsets';
import {
  FIVE,
  FIVES,
  FOUR,
  FOUR_PLUS,
  FOUR_THREES,
  FOURS,
  OPEN_FOURS,
  THREE_THREES,
} from './patterns';
import { WIN } from './scores';

export const UNDECIDED = 0;

/** A crowded board has more sequences of fours than are worth trying at every leaf. */
const MAX_FOURS_TRIED = 50;
let foursLeft = 0;

/** The score, if the threats on the board settle the game with no need to search. */
export function verdict(ply: number): number {
  const own = tally(mover());
  const other = tally(waiter());
  if (own & FIVES) return WIN - ply - 1;
  if (other & FIVES) return (other & FIVES) > 1 ? ply + 2 - WIN : UNDECIDED;
  if (own & OPEN_FOURS) return WIN - ply - 3;
  // Only a four in reply can break up a fork.
  if (own & (FOUR_THREES | THREE_THREES) && !(other & FOURS)) return WIN - ply - 5;
  return UNDECIDED;
}

/** A cell where `stone` makes exactly this threat, which must be a four or better. */
export function cellWith(stone: number, threat: number): number {
  for (let i = fourCount(stone) - 1; i >= 0; i--) {
    if (threatAt(fourCell(stone, i), stone) === threat) return fourCell(stone, i);
  }
  return NO_CELL;
}

/** The cell that the mover has to take to stop a five, if there is one. */
export function forcedCell(): number {
  return tally(waiter()) & FIVES ? cellWith(waiter(), FIVE) : NO_CELL;
}

/** The score of a win by continuous fours, if one is found. No verdict or five may be pending. */
export function winByFours(ply: number): number {
  foursLeft = MAX_FOURS_TRIED;
  return tryFours(ply, NO_CELL);
}

/** After the first, each four has to build on the one before, which spares their permutations. */
function tryFours(ply: number, previous: number): number {
  const stone = mover();
  if (!(tally(stone) & FOURS)) return UNDECIDED;
  // A four that builds nothing can still win, by forcing Black onto a forbidden point.
  const least = stone === WHITE && rule === 'renju' ? FOUR : FOUR_PLUS;
  for (let i = fourCount(stone) - 1; i >= 0 && foursLeft > 0; i--) {
    const cell = fourCell(stone, i);
    if (threatAt(cell, stone) < least) continue;
    if (previous !== NO_CELL && directionBetween(cell, previous) < 0) continue;
    const score = tryFour(cell, ply);
    if (score !== UNDECIDED) return score;
  }
  return UNDECIDED;
}

function tryFour(cell: number, ply: number): number {
  if (isForbidden(cell)) return UNDECIDED;
  foursLeft--;
  spendNode();
  makeMove(cell);
  const block = forcedCell();
  let score = WIN - ply - 3;
  if (verdict(ply + 1) === UNDECIDED && !isForbidden(block)) {
    makeMove(block);
    score = followUp(cell, ply + 2);
    unmake();
  }
  unmake();
  return score;
}

function followUp(previous: number, ply: number): number {
  const score = verdict(ply);
  if (score !== UNDECIDED) return score > 0 ? score : UNDECIDED;
  const forced = forcedCell();
  if (forced === NO_CELL) return tryFours(ply, previous);
  return threatAt(forced, mover()) >= FOUR ? tryFour(forced, ply) : UNDECIDED;
}

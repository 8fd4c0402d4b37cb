/** Play without a search, as a person does who looks at the board but does not read ahead. */
import { pointOf } from '../game/grid';
import type { Point } from '../game/point';
import type { Position } from '../game/position';
import { isForbidden, loadPosition, mover, recentMove, shapeAt, threatAt, waiter } from './board';
import { candidateCount, candidates, listNeighbours } from './candidates';
import { offsetBetween } from './offsets';
import { FIVE } from './patterns';
import type { Random } from './random';

/** What each shape seems worth, from dead to five. */
const APPEAL = [0, 0, 0, 1, 3, 6, 8, 9, 10, 22, 26, 20, 150, 2000];
const DEFENCE_SHARE = 0.8;
const NEARNESS = 3;
const WHIM = 8;
/** The rows and columns come first among the directions. Diagonals are harder to see. */
const FIRST_DIAGONAL = 2;
const DIAGONAL_BLINDNESS = 2;
const FIVE_BLINDNESS = 0.25;

/**
 * The point that looks best, line by line, with no eye for forks. Each of the opponent's rows and
 * columns is overlooked by the chance `blindness`; diagonals more often, and fours less.
 */
export function playByInstinct(
  position: Position,
  blindness: number,
  random: Random,
): Point | undefined {
  loadPosition(position);
  listNeighbours();
  const glances = [0, 1, 2, 3].map(
    (direction) => random() / (direction >= FIRST_DIAGONAL ? DIAGONAL_BLINDNESS : 1),
  );
  const appealOf = (cell: number): number => {
    if (threatAt(cell, mover()) === FIVE) return Infinity;
    const unseen = threatAt(cell, waiter()) === FIVE ? blindness * FIVE_BLINDNESS : blindness;
    let appeal = random() * WHIM + (offsetBetween(cell, recentMove(0)) > 0 ? NEARNESS : 0);
    glances.forEach((glance, direction) => {
      appeal += APPEAL[shapeAt(cell, mover(), direction)];
      if (glance >= unseen) appeal += DEFENCE_SHARE * APPEAL[shapeAt(cell, waiter(), direction)];
    });
    return appeal;
  };
  const rated = [...candidates.subarray(0, candidateCount)]
    .filter((cell) => !isForbidden(cell))
    .map((cell) => ({ cell, appeal: appealOf(cell) }));
  const best = rated.sort((a, b) => b.appeal - a.appeal).at(0);
  return best && pointOf(best.cell);
}

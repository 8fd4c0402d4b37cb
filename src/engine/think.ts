import { pointOf } from '../game/grid';
import { centreOf, pointsOf } from '../game/point';
import { type Move, type Position, whyIllegal } from '../game/position';
import { isForbidden, loadPosition, mover, NO_CELL, threatAt, waiter } from './board';
import { type Budget, isSpent, nodes, startSpending } from './budget';
import { candidateCount, candidates, listCandidates, listNeighbours } from './candidates';
import { forgetHistory, promiseOf } from './move-ordering';
import { FIVE, OPEN_FOUR } from './patterns';
import { isProven, LIKELY_WIN, WIN } from './scores';
import { blurEvaluations, root, search } from './search';
import { PLY } from './selectivity';
import { cellWith, forcedCell } from './threat-search';
import { ageTranspositions } from './transpositions';

export interface Effort extends Budget {
  /** In plies, not counting forced ones. */
  readonly depth?: number;
  /** No deeper search is begun after this time. */
  readonly softDeadline?: number;
  /** Goes on thinking even where only one move makes sense. */
  readonly wantsScore?: boolean;
  /** The largest error to put into evaluations, and the seed that picks the errors. */
  readonly blur?: number;
  readonly seed?: number;
}

export interface Thought {
  readonly move: Move;
  readonly score: number;
  readonly depth: number;
  readonly nodes: number;
}

const MAX_DEPTH = 60;
const FIRST_WINDOW = 45;
/** A little more depth after a proof often finds a shorter win, or a longer defence. */
const PLIES_AFTER_PROOF = 2;

/** The best move that `effort` finds, by ever deeper searches. The round must not be over. */
export function think(position: Position, effort: Effort): Thought {
  loadPosition(position, effort.seed);
  startSpending(effort);
  const five = cellWith(mover(), FIVE);
  if (five !== NO_CELL) return thought(position, five, WIN - 1, 0);
  if (forcedCell() !== NO_CELL && !effort.wantsScore) return thought(position, NO_CELL, 0, 0);

  blurEvaluations(effort.blur ?? 0);
  ageTranspositions();
  forgetHistory();
  Object.assign(root, { move: NO_CELL, score: 0 });
  let lastDepth = effort.depth ?? MAX_DEPTH;
  let depth = 0;
  while (depth < lastDepth && !isSpent) {
    searchInWindows(++depth * PLY);
    if (isProven(root.score)) lastDepth = Math.min(lastDepth, depth + PLIES_AFTER_PROOF);
    if (root.survivors <= 1 && !effort.wantsScore && root.score < LIKELY_WIN) break;
    if (performance.now() >= (effort.softDeadline ?? Infinity)) break;
  }
  return thought(position, root.move, root.score, depth);
}

/** The score seldom moves far from one depth to the next, and a narrow window cuts much more. */
function searchInWindows(depth: number): void {
  let margin = depth > 3 * PLY ? FIRST_WINDOW : 2 * WIN;
  let alpha = Math.max(root.score - margin, -WIN);
  let beta = Math.min(root.score + margin, WIN);
  for (;;) {
    const score = search(alpha, beta, depth, 0, false);
    if (isSpent) return;
    margin = Math.abs(score) >= LIKELY_WIN ? 2 * WIN : 2 * margin;
    if (score <= alpha) alpha = Math.max(score - margin, -WIN);
    else if (score >= beta) beta = Math.min(score + margin, WIN);
    else {
      root.score = score;
      return;
    }
  }
}

function thought(position: Position, cell: number, score: number, depth: number): Thought {
  const chosen = cell === NO_CELL ? lastResort() : cell;
  const move = chosen === NO_CELL ? centreOf(position.size) : pointOf(chosen);
  if (!whyIllegal(position, move)) return { move, score, depth, nodes };
  const legal = pointsOf(position.size).find((point) => !whyIllegal(position, point));
  return { move: legal ?? null, score, depth, nodes };
}

/** A move with no search behind it: there was no time for one, or nothing stops the threats. */
function lastResort(): number {
  const forced = forcedCell();
  if (forced !== NO_CELL && !isForbidden(forced)) return forced;
  const isAnswer = listCandidates();
  if (isAnswer && candidates.subarray(0, candidateCount).every(isForbidden)) listNeighbours();
  const urgency = (cell: number): number =>
    promiseOf(cell, isAnswer) + (threatAt(cell, waiter()) >= OPEN_FOUR ? WIN : 0);
  const legal = [...candidates.subarray(0, candidateCount)].filter((cell) => !isForbidden(cell));
  return legal.sort((a, b) => urgency(b) - urgency(a)).at(0) ?? NO_CELL;
}

/**
 * A selective alpha-beta search of the board's position. Moves are only ever dropped in ways that
 * leave a score unproven, so a proven win has been tried against every candidate defence.
 *
 * Scores are negated by subtracting them from 0: `-0` is no integer, and would make V8 pass every
 * score as a float.
 */
import { EMPTY } from '../game/grid';
import {
  grid,
  height,
  isForbidden,
  keyAt,
  makeMove,
  NO_CELL,
  threatAt,
  unmake,
  waiter,
} from './board';
import { isSpent, spendNode } from './budget';
import { facesThree } from './candidates';
import { evaluate } from './evaluation';
import {
  cellIn,
  hasQueuedMoves,
  noteHistory,
  promiseIn,
  queueMoves,
  takeEntry,
} from './move-ordering';
import { FOUR } from './patterns';
import { LIKELY_WIN, MAX_PLY, PROVEN, WIN } from './scores';
import * as tuned from './selectivity';
import { PLY } from './selectivity';
import { forcedCell, UNDECIDED, verdict, winByFours } from './threat-search';
import * as table from './transpositions';

/**
 * What the search has found at the root, valid even if the budget ran out midway. The survivors
 * are the moves that it has not proven to lose.
 */
export const root = { move: NO_CELL, score: 0, survivors: 0 };

const evaluations = new Int32Array(MAX_PLY);
/** Per ply, the move that `searchMoves` last found to beat alpha. */
const bestMoves = new Int32Array(MAX_PLY);
let blur = 0;

/** Makes each evaluation wrong by up to `points`, always by the same amount for one hash. */
export function blurEvaluations(points: number): void {
  blur = points;
}

/** `expectsCut` marks a node where one move should be enough to reach beta. */
export function search(
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  expectsCut: boolean,
): number {
  spendNode();
  if (ply > 0) {
    const settled = verdict(ply);
    if (settled !== UNDECIDED) return settled;
    if (ply >= MAX_PLY - 1) return 0;
    // With no verdict, neither colour can make a five sooner than this.
    if (alpha >= WIN - ply - 3) return alpha;
    if (beta <= ply + 2 - WIN) return beta;
  }
  const forced = forcedCell();
  if (forced !== NO_CELL) return searchBlock(forced, alpha, beta, depth, ply, expectsCut);
  if (depth > 0) return searchChoice(alpha, beta, depth, ply, expectsCut);
  // The evaluation is at its least reliable while an open three waits for its answer.
  if (depth > -PLY && facesThree()) return searchChoice(alpha, beta, 1, ply, expectsCut);
  const evaluation = judge();
  const win = evaluation >= beta ? UNDECIDED : winByFours(ply);
  return win === UNDECIDED ? evaluation : win;
}

function judge(): number {
  return evaluate() + ((((keyAt[height] >> 22) - 128) * blur) >> 7);
}

/** A four has only one answer, so that answer costs no depth, until the depth has run out. */
function searchBlock(
  cell: number,
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  expectsCut: boolean,
): number {
  if (isForbidden(cell)) return ply + 2 - WIN;
  evaluations[ply] = ply > 0 ? 0 - evaluations[ply - 1] : 0;
  makeMove(cell);
  const score = 0 - search(0 - beta, 0 - alpha, depth > 0 ? depth : -PLY, ply + 1, !expectsCut);
  unmake();
  if (ply === 0 && !isSpent) Object.assign(root, { move: cell, score, survivors: 1 });
  return score;
}

/** Where the mover has a choice: first the ways to know the score without trying any move. */
function searchChoice(
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  expectsCut: boolean,
): number {
  const isPv = beta - alpha > 1;
  const slot = table.findSlot();
  const isKnown = slot !== table.NOT_FOUND;
  const known = isKnown ? table.storedScore(slot, ply) : 0;
  const firstMove = isKnown ? table.storedMove(slot) : NO_CELL;
  const isProof = isKnown && table.holdsProof(slot) && (ply > 0 || firstMove !== NO_CELL);
  if (isKnown && ply > 0) {
    const isDeep = table.storedDepth(slot) >= depth;
    const cuts = isDeep && table.leans(slot, known >= beta);
    if (isPv ? isProof && isDeep : isProof || cuts) return known;
  }

  const evaluation = isKnown ? table.storedEvaluation(slot) : judge();
  evaluations[ply] = evaluation;
  if (!isPv && beta > -LIKELY_WIN) {
    const isBetterGuess =
      isKnown && Math.abs(known) < LIKELY_WIN && table.leans(slot, known > evaluation);
    const guess = isBetterGuess ? known : evaluation;
    const isImproving = ply >= 2 && evaluation > evaluations[ply - 2];
    if (guess - tuned.futilityMargin(depth, isImproving, facesThree()) >= beta) {
      return (guess + beta) >> 1;
    }
  }
  const win = isKnown || ply === 0 ? UNDECIDED : winByFours(ply);
  if (win !== UNDECIDED) {
    table.store(NO_CELL, win, table.LOWER_BOUND, depth, evaluation, ply);
    return win;
  }

  if (firstMove === NO_CELL && depth > 3 * PLY) depth -= tuned.UNKNOWN_REDUCTION;
  const score = searchMoves(alpha, beta, depth, ply, expectsCut, firstMove);
  // A proven position is searched again only for a quicker way, and the proof outranks a failure.
  if (isProof && (isSpent || (known > 0 ? score < known : score > known))) {
    if (ply === 0) Object.assign(root, { move: firstMove, score: known });
    return known;
  }
  if (isSpent) return 0;
  const bound = score >= beta ? table.LOWER_BOUND : score > alpha ? table.EXACT : table.UPPER_BOUND;
  table.store(bestMoves[ply], score, bound, depth, evaluation, ply);
  return score;
}

/** Tries `firstMove` before listing the others, since it often makes them unnecessary. */
function searchMoves(
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  expectsCut: boolean,
  firstMove: number,
): number {
  const mustAnswer = facesThree();
  const left = depth - PLY + (mustAnswer ? tuned.ANSWER_EXTENSION : 0);
  const nodeReduction =
    (expectsCut ? tuned.CUT_REDUCTION : 0) -
    (beta - alpha > 1 ? tuned.PV_RELIEF : 0) -
    (ply === 0 ? tuned.ROOT_RELIEF : 0);
  let best = -WIN;
  let bestMove = NO_CELL;
  let tried = 0;
  let isQueued = false;
  let isAnswer = false;
  let topPromise = -WIN;
  if (ply === 0) root.survivors = 0;

  for (let turn = 0; alpha < beta; turn++) {
    let cell = firstMove;
    let gap = 0;
    if (turn > 0) {
      if (!isQueued) isAnswer = queueMoves(ply);
      isQueued = true;
      if (!hasQueuedMoves(ply)) break;
      const entry = takeEntry(ply);
      cell = cellIn(entry);
      topPromise = Math.max(topPromise, promiseIn(entry));
      gap = topPromise - promiseIn(entry);
      if (cell === firstMove) continue;
    }
    if (grid[cell] !== EMPTY || isForbidden(cell)) continue;
    if (ply > 0 && best > -LIKELY_WIN && tuned.isHopeless(depth, tried, gap)) break;
    const mayDespair = ply > 0 && !isAnswer && best <= -LIKELY_WIN && alpha > -LIKELY_WIN;
    if (mayDespair && tried >= tuned.movesBeforeDespair(depth)) {
      best = -LIKELY_WIN;
      break;
    }

    const delays = mustAnswer && threatAt(cell, waiter()) < FOUR;
    makeMove(cell);
    const reduction =
      tried > 0 && depth > PLY
        ? nodeReduction + reductionOfMove(depth, tried, gap, delays, ply)
        : 0;
    const score = searchChild(alpha, beta, left, reduction, ply + 1, expectsCut, tried++ === 0);
    unmake();
    if (isSpent) return 0;

    if (ply === 0 && score > -PROVEN) root.survivors++;
    best = Math.max(best, score);
    if (score > alpha) {
      alpha = score;
      bestMove = cell;
      if (ply === 0) Object.assign(root, { move: cell, score });
    } else if (tried <= 3) noteHistory(cell, -1 - (depth >> 5));
  }

  bestMoves[ply] = bestMove;
  if (best >= beta) noteHistory(bestMove, (depth >> 4) + 1);
  if (tried > 0) return best;
  // Either nothing answers the threat, or the board is full.
  return isAnswer ? ply + (mustAnswer ? 4 : 6) - WIN : 0;
}

/** For the move just made at `ply`. */
function reductionOfMove(
  depth: number,
  tried: number,
  gap: number,
  delays: boolean,
  ply: number,
): number {
  const loss = forcedCell() === NO_CELL ? evaluations[ply] + judge() : 0;
  const forDelay = delays ? tuned.DELAY_REDUCTION : 0;
  return tuned.lateMoveReduction(depth, tried, gap) + tuned.lossReduction(loss) + forDelay;
}

/** A later move is first asked, cheaply, whether it beats alpha at all. */
function searchChild(
  alpha: number,
  beta: number,
  depth: number,
  reduction: number,
  ply: number,
  expectsCut: boolean,
  isFirst: boolean,
): number {
  if (reduction > 0 && depth > 1) {
    const score = 0 - search(-1 - alpha, 0 - alpha, Math.max(1, depth - reduction), ply, true);
    if (score <= alpha) return score;
  }
  if (beta - alpha === 1 || !isFirst) {
    const score = 0 - search(-1 - alpha, 0 - alpha, depth, ply, !expectsCut);
    if (score <= alpha || score >= beta) return score;
  }
  return 0 - search(0 - beta, 0 - alpha, depth, ply, false);
}

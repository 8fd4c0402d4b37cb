/** A selective alpha-beta search of the board's position. */
import { EMPTY } from '../game/grid';
import {
  grid,
  height,
  isForbidden,
  keyAt,
  makeMove,
  makePass,
  mover,
  NO_CELL,
  recentMove,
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
  noteCutoff,
  noteHistory,
  promiseIn,
  queueMoves,
  takeEntry,
} from './move-ordering';
import { FOUR, THREE } from './patterns';
import { isProven, LIKELY_WIN, MAX_PLY, PROVEN, WIN } from './scores';
import * as tuned from './selectivity';
import { PLY } from './selectivity';
import { forcedCell, UNDECIDED, verdict, winByFours } from './threat-search';
import * as table from './transpositions';

/** What the search of the root has found so far. It is valid even if the budget ran out midway. */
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
  if (depth <= 0) return settle(judge(), beta, ply);

  const isPv = beta - alpha > 1;
  const slot = table.findSlot();
  const isKnown = slot !== table.NOT_FOUND;
  const known = isKnown ? table.storedScore(slot, ply) : 0;
  const bound = isKnown ? table.storedBound(slot) : 0;
  const knownDepth = isKnown ? table.storedDepth(slot) : 0;
  const firstMove = isKnown ? table.storedMove(slot) : NO_CELL;
  const isProof = bound & (known > 0 ? table.LOWER_BOUND : table.UPPER_BOUND) && isProven(known);
  const cuts = bound & (known >= beta ? table.LOWER_BOUND : table.UPPER_BOUND);
  if (
    ply > 0 &&
    (isPv ? isProof && knownDepth >= depth : isProof || (cuts && knownDepth >= depth))
  ) {
    return known;
  }

  const evaluation = isKnown ? table.storedEvaluation(slot) : judge();
  evaluations[ply] = evaluation;
  if (!isPv) {
    const isBetterGuess = bound & (known > evaluation ? table.LOWER_BOUND : table.UPPER_BOUND);
    const guess = isBetterGuess && Math.abs(known) < LIKELY_WIN ? known : evaluation;
    if (depth < tuned.RAZOR_DEPTH && guess + tuned.razorMargin(depth) <= alpha) {
      return settle(guess, beta, ply);
    }
    if (standsAboveBeta(guess, beta, depth, ply)) return Math.max(beta, (guess + beta) >> 1);
    if (guess - tuned.HIGH_MARGIN >= beta && beta > -LIKELY_WIN)
      depth = Math.max(1, depth - tuned.HIGH_REDUCTION);
  }
  if (!isKnown && ply > 0) {
    const win = winByFours(ply);
    if (win !== UNDECIDED) {
      table.store(NO_CELL, win, table.LOWER_BOUND, depth, evaluation, ply);
      return win;
    }
  }

  let extension = 0;
  if (firstMove === NO_CELL) {
    if (depth > 3 * PLY) depth -= tuned.UNKNOWN_REDUCTION;
  } else if (
    ply > 0 &&
    depth >= tuned.SINGULAR_DEPTH &&
    bound & table.LOWER_BOUND &&
    knownDepth >= depth - 3 * PLY &&
    Math.abs(known) < LIKELY_WIN
  ) {
    // A move that is much better than all the others deserves a deeper look.
    const bar = known - ((tuned.SINGULAR_MARGIN * depth) >> 4);
    const others = searchMoves(bar - 1, bar, depth >> 1, ply, expectsCut, firstMove, SKIP);
    if (others < bar) extension = PLY;
    else if (bar >= beta) return bar;
  }

  const score = searchMoves(alpha, beta, depth, ply, expectsCut, firstMove, extension);
  // A proven position is searched again only for a quicker way, and the proof outranks a failure.
  if (isProof && (isSpent || (known > 0 ? score < known : score > known))) {
    if (ply === 0 && firstMove !== NO_CELL) Object.assign(root, { move: firstMove, score: known });
    return known;
  }
  if (isSpent) return 0;
  const found = score >= beta ? table.LOWER_BOUND : score > alpha ? table.EXACT : table.UPPER_BOUND;
  table.store(bestMoves[ply], score, found, depth, evaluation, ply);
  return score;
}

/** In place of an extension: the first move is not to be searched at all. */
const SKIP = -1;

function judge(): number {
  return evaluate() + ((((keyAt[height] >> 22) - 128) * blur) >> 7);
}

/** The score at a leaf: the evaluation, unless the mover wins by continuous fours. */
function settle(evaluation: number, beta: number, ply: number): number {
  if (evaluation >= beta) return evaluation;
  const win = winByFours(ply);
  return win === UNDECIDED ? evaluation : win;
}

/** A four has only one answer, so that answer costs no depth. */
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
  const left = depth > 0 ? depth + tuned.BLOCK_EXTENSION : 0;
  const score = 0 - search(0 - beta, 0 - alpha, left, ply + 1, !expectsCut);
  unmake();
  if (ply === 0 && !isSpent) Object.assign(root, { move: cell, score, survivors: 1 });
  return score;
}

/** Whether the mover stands so well that a search would only confirm it. */
function standsAboveBeta(guess: number, beta: number, depth: number, ply: number): boolean {
  if (beta <= -LIKELY_WIN || guess < beta) return false;
  const isImproving = ply >= 2 && evaluations[ply] > evaluations[ply - 2];
  if (
    guess - tuned.futilityMargin(depth, isImproving) - (facesThree() ? tuned.FUTILITY_THREAT : 0) >=
    beta
  )
    return true;
  if (guess - tuned.PASS_MARGIN < beta || depth < 4 * PLY) return false;
  if (facesThree() || recentMove(0) === NO_CELL) return false;
  // A stone never hurts its owner, so whoever can afford to pass can afford to move.
  makePass();
  const left = depth - tuned.PASS_REDUCTION - (depth >> 3);
  const score = 0 - search(0 - beta, 1 - beta, left, ply + 1, false);
  unmake();
  return score >= beta;
}

/** Tries `firstMove` before listing the others, since it often makes them unnecessary. */
function searchMoves(
  alpha: number,
  beta: number,
  depth: number,
  ply: number,
  expectsCut: boolean,
  firstMove: number,
  extension: number,
): number {
  const isPv = beta - alpha > 1;
  const mustAnswer = facesThree();
  const deeper = depth - PLY + (mustAnswer ? tuned.ANSWER_EXTENSION : 0);
  let best = -WIN;
  let bestMove = NO_CELL;
  let tried = 0;
  let isQueued = false;
  let isAnswer = false;
  let topPromise = -WIN;
  let triesFirst = extension !== SKIP && grid[firstMove] === EMPTY;
  if (ply === 0) root.survivors = 0;

  while (alpha < beta) {
    let cell = firstMove;
    let gap = 0;
    if (!triesFirst) {
      if (!isQueued) isAnswer = queueMoves(ply);
      isQueued = true;
      if (!hasQueuedMoves(ply)) break;
      const entry = takeEntry(ply);
      cell = cellIn(entry);
      topPromise = Math.max(topPromise, promiseIn(entry));
      gap = topPromise - promiseIn(entry);
      if (cell === firstMove) continue;
    }
    const left = triesFirst ? deeper + extension : deeper;
    triesFirst = false;
    if (isForbidden(cell)) continue;

    // Moves are dropped only in ways that leave the score unproven, so a proven loss is real.
    if (
      ply > 0 &&
      best > -LIKELY_WIN &&
      tuned.isHopeless(depth, tried, isAnswer ? gap - tuned.ANSWER_GAP : gap)
    )
      break;
    if (best <= -LIKELY_WIN && alpha > -LIKELY_WIN && ply > 0 && !isAnswer) {
      if (tried >= tuned.movesBeforeDespair(depth)) {
        best = -LIKELY_WIN;
        break;
      }
    }

    let reduction = 0;
    if (tried > 0 && depth > PLY) {
      reduction = tuned.lateMoveReduction(depth, tried, gap);
      if (isPv) reduction -= tuned.PV_RELIEF;
      if (ply === 0) reduction -= tuned.ROOT_RELIEF;
      if (expectsCut) reduction += tuned.CUT_REDUCTION;
      if (mustAnswer && threatAt(cell, waiter()) < FOUR) reduction += tuned.DELAY_REDUCTION;
      if (threatAt(cell, mover()) >= THREE) reduction -= tuned.THREAT_RELIEF;
      reduction +=
        (Math.max(-200, Math.min(400, alpha - evaluations[ply])) * tuned.EVAL_REDUCTION) >> 7;
      reduction = Math.min(reduction, left - 1);
    }
    makeMove(cell);
    if (tried > 0 && depth > PLY && forcedCell() === NO_CELL) {
      const loss = Math.max(-150, Math.min(300, evaluations[ply] + judge()));
      reduction = Math.min(left - 1, reduction + ((loss * tuned.CHILD_REDUCTION) >> 7));
    }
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
  if (best >= beta) {
    noteCutoff(bestMove, ply);
    noteHistory(bestMove, (depth >> 4) + 1);
  }
  if (tried > 0 || extension === SKIP) return best;
  return isAnswer ? ply + (mustAnswer ? 4 : 6) - WIN : 0;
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
  const isPv = beta - alpha > 1;
  // Negation is written as a subtraction: -0 is no integer, and would make V8 use floats throughout.
  if (reduction > 0) {
    const score = 0 - search(-1 - alpha, 0 - alpha, depth - reduction, ply, true);
    if (score <= alpha) return score;
  }
  if (!isPv || !isFirst) {
    const score = 0 - search(-1 - alpha, 0 - alpha, depth, ply, !expectsCut);
    if (score <= alpha || score >= beta) return score;
  }
  return 0 - search(0 - beta, 0 - alpha, depth, ply, false);
}

import { BLACK, WHITE } from '../game/grid';
import { centreOf } from '../game/point';
import { type Move, place, type Position } from '../game/position';
import type { Budget } from './budget';
import type { Analysis } from './computer';
import { PROVEN, winChanceOf } from './scores';
import { think } from './think';

/** Replaying a proof mostly reads it back from the transposition table. These are for when not. */
const NODES_TO_WIN_AGAIN = 150_000;
const NODES_TO_DEFEND = 3000;

export function analyse(position: Position, budget: Budget): Analysis {
  const { ending } = position;
  if (ending) return { best: null, winChance: ending.reason === 'five' ? 0 : 0.5 };
  if (!position.grid.some((held) => held === BLACK || held === WHITE)) {
    // The search looks only near stones, so it has no opinion until there is one.
    const best = centreOf(position.size);
    return { best, winChance: 1 - analyse(place(position, best), budget).winChance };
  }
  const { move, score } = think(position, { ...budget, wantsScore: true });
  const forcedWin = score >= PROVEN ? playOut(position, move, budget.isCancelled) : undefined;
  return { best: move, winChance: winChanceOf(score), ...(forcedWin && { forcedWin }) };
}

/** The win that begins with `first`, against the longest defence, down to the five. */
function playOut(start: Position, first: Move, isCancelled?: () => boolean): Move[] | undefined {
  let position = place(start, first);
  while (!position.ending) {
    const attacks = position.toMove === start.toMove;
    const nodes = attacks ? NODES_TO_WIN_AGAIN : NODES_TO_DEFEND;
    const { move, score } = think(position, { nodes, isCancelled, wantsScore: true });
    if (attacks && score < PROVEN) return undefined;
    position = place(position, move);
  }
  const isWon = position.ending.reason === 'five' && position.ending.winner === start.toMove;
  return isWon ? position.moves.slice(start.moves.length) : undefined;
}

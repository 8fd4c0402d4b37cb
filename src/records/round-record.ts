import type { PlayedRound } from '../game/played-round';
import { type GameRecord, mainLine, type Verdict } from './record';
import { TreeBuilder } from './tree-builder';

export function recordOf(round: PlayedRound): GameRecord {
  const { terms, moves, openingMoves = 0, names, outcome, endedAt } = round;
  const tree = new TreeBuilder(terms.size);
  for (const move of moves) tree.addNextMove(move);
  const played = mainLine(tree.root).filter(({ move }) => move);
  for (const node of played.slice(0, openingMoves)) node.isOpening = true;
  return {
    size: terms.size,
    rule: terms.rule,
    names: [names.black, names.white],
    verdict: outcome ? verdictOf(outcome) : undefined,
    date: localTime(endedAt).split(' ')[0],
    root: tree.root,
  };
}

/** The time where the user is, as `2027-01-31 14:05`, which sorts and searches in any language. */
export function localTime(time: number): string {
  const date = new Date(time);
  const parts = [date.getMonth() + 1, date.getDate(), date.getHours(), date.getMinutes()];
  const [month, day, hours, minutes] = parts.map((part) => String(part).padStart(2, '0'));
  return `${date.getFullYear()}-${month}-${day} ${hours}:${minutes}`;
}

function verdictOf({ winner, reason }: NonNullable<PlayedRound['outcome']>): Verdict {
  if (!winner) return { kind: 'draw' };
  const isTold = reason === 'resignation' || reason === 'time';
  return isTold ? { kind: 'win', winner, by: reason } : { kind: 'win', winner };
}

import type { PlayedRound } from '../game/played-round';
import type { GameRecord, Verdict } from './record';
import { TreeBuilder } from './tree-builder';

export function recordOf({ terms, moves, names, outcome, endedAt }: PlayedRound): GameRecord {
  const tree = new TreeBuilder(terms.size);
  for (const move of moves) tree.addNextMove(move);
  return {
    size: terms.size,
    rule: terms.rule,
    names: [names.black, names.white],
    verdict: outcome ? verdictOf(outcome) : undefined,
    date: localDate(endedAt),
    root: tree.root,
  };
}

/** The day where the user is, as `2027-01-31`. */
export function localDate(time: number): string {
  const date = new Date(time);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

function verdictOf({ winner, reason }: NonNullable<PlayedRound['outcome']>): Verdict {
  if (!winner) return { kind: 'draw' };
  const isTold = reason === 'resignation' || reason === 'time';
  return isTold ? { kind: 'win', winner, by: reason } : { kind: 'win', winner };
}

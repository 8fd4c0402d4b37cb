import { type Computer, TOP_LEVEL } from '../engine/computer';
import type { Match } from '../game/match';
import type { Move } from '../game/position';
import { choicesIn, toAct } from '../game/round';
import type { Table } from './table';
import type { Notice } from './trouble';

const HINT_MS = 700;

/** Puts the computer's choice on the table, unless the match moves on first. */
export async function giveHint(table: Table, computer: () => Promise<Computer>): Promise<void> {
  const refusal = whyNoHint(table);
  if (refusal) return table.tell(refusal);
  if (table.hint !== undefined) return;
  const thinking = new AbortController();
  const show = (hint: Move | 'coming' | undefined): void => {
    table.hint = hint;
    table.emit('change');
  };
  const forget = (): void => {
    table.off('entry', forget).off('close', forget);
    table.hint = undefined;
    thinking.abort();
  };
  table.on('entry', forget).on('close', forget);
  show('coming');
  const hint = await advice(table.match, await computer(), thinking.signal);
  if (thinking.signal.aborted) return;
  if (hint !== undefined) return show(hint);
  forget();
  table.tell('hint-failed');
}

async function advice(
  match: Match,
  computer: Computer,
  signal: AbortSignal,
): Promise<Move | undefined> {
  const { round } = match;
  const seat = toAct(round);
  if (round.phase === 'play' || !seat) {
    const analysis = await computer.analyse(round.position, HINT_MS, signal);
    return analysis.ok ? analysis.value.best : undefined;
  }
  // The opponent picks a colour after Swap2's stones, so the strongest move would be a gift.
  const decision = await computer.decide({ ...match, offer: undefined }, seat, TOP_LEVEL, signal);
  return decision.ok && decision.value.kind === 'move' ? decision.value.point : undefined;
}

function whyNoHint(table: Table): Notice | undefined {
  const { round } = table.match;
  const { opponent, seat } = table.seating;
  if (table.ending) return 'match-over';
  if (round.outcome) return 'round-over';
  if (table.isNetworked) return 'no-hints';
  if (opponent.kind !== 'shared' && toAct(round) !== seat) return 'out-of-turn';
  return choicesIn(round).length > 0 ? 'must-choose' : undefined;
}

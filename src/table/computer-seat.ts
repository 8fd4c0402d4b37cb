import type { Computer, EngineFailure, Level, Program } from '../engine/computer';
import { otherSeat } from '../game/event';
import { actionFor, type Match } from '../game/match';
import { toAct } from '../game/round';
import type { HostTable } from './host-table';

/** Seats the computer. Its strength is asked for at each turn, so a mended setting takes effect. */
export function seatComputer(
  table: HostTable,
  computer: () => Promise<Computer>,
  strength: () => Level | Program | undefined,
): void {
  const seat = otherSeat(table.seating.seat);
  let thinking = new AbortController();

  async function think(match: Match, signal: AbortSignal): Promise<EngineFailure | undefined> {
    const level = strength();
    if (!level) return 'not-started';
    const decision = await (await computer()).decide(match, seat, level, signal);
    if (!decision.ok) return decision.error;
    if (signal.aborted) return 'cancelled';
    const refusal = table.submit(seat, actionFor(match, decision.value));
    return refusal && 'illegal-move';
  }

  function reconsider(): void {
    thinking.abort();
    table.mend('engine');
    const { match } = table;
    const mustAnswer = match.offer !== undefined && match.offer.seat !== seat;
    if (!mustAnswer && toAct(match.round) !== seat) return;
    const { signal } = (thinking = new AbortController());
    void think(match, signal).then((failure) => {
      if (!failure || signal.aborted) return;
      table.stopwatch.stop();
      table.report({ with: 'engine', failure });
    });
  }

  table.on('entry', reconsider);
  table.on('retry', () => {
    table.resume();
    reconsider();
  });
  table.on('close', () => thinking.abort());
  reconsider();
}

import { timedSeat } from '../game/match';
import type { HostTable } from './host-table';

/** Makes flags fall on time at a table whose players are all on this machine. */
export function watchFlags(table: HostTable): void {
  let timer: NodeJS.Timeout | undefined;
  const wind = (): void => {
    clearTimeout(timer);
    const { round } = table.match;
    const seat = table.stopwatch.running && timedSeat(round);
    if (!seat || !round.clocks) return;
    timer = setTimeout(() => {
      table.checkFlag();
      // A timer may fire a moment early.
      wind();
    }, round.clocks.leftMs[seat] - table.stopwatch.read());
  };
  table.on('change', wind);
  wind();
}

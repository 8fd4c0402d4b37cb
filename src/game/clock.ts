import type { Seat } from './event';
import type { TimeControl } from './terms';

export interface Clocks {
  readonly incrementMs: number;
  readonly leftMs: Readonly<Record<Seat, number>>;
  /** A clock starts after its player's first turn, so nobody loses a round they have not seen. */
  readonly started: Readonly<Record<Seat, boolean>>;
}

export function startClocks({ initialMs, incrementMs }: TimeControl): Clocks {
  return {
    incrementMs,
    leftMs: { first: initialMs, second: initialMs },
    started: { first: false, second: false },
  };
}

export function spend(clocks: Clocks, seat: Seat, ms: number): Clocks {
  if (!clocks.started[seat]) return clocks;
  return { ...clocks, leftMs: { ...clocks.leftMs, [seat]: Math.max(0, clocks.leftMs[seat] - ms) } };
}

export function endTurn(clocks: Clocks, seat: Seat): Clocks {
  if (!clocks.started[seat]) return { ...clocks, started: { ...clocks.started, [seat]: true } };
  const leftMs = { ...clocks.leftMs, [seat]: clocks.leftMs[seat] + clocks.incrementMs };
  return { ...clocks, leftMs };
}

/** Under this, a clock shows tenths of a second. */
const HURRY_MS = 10_000;

export interface ClockFace {
  readonly text: string;
  readonly hurry: boolean;
  /** How long this reading stays true on a running clock. Null once time has run out. */
  readonly changesInMs: number | null;
}

/** Readings are rounded up, so that a clock shows zero only when its time is gone. */
export function clockFace(leftMs: number, finest: 'tenths' | 'seconds' = 'tenths'): ClockFace {
  const hurry = leftMs <= HURRY_MS;
  const unit = hurry && finest === 'tenths' ? 100 : 1000;
  const shownMs = Math.max(0, Math.ceil(leftMs / unit) * unit);
  const seconds = Math.floor(shownMs / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const sixtieths = (count: number): string => String(count % 60).padStart(2, '0');
  const large = hours > 0 ? `${hours}:${sixtieths(minutes)}` : minutes;
  const tenths = unit < 1000 ? `.${(shownMs % 1000) / 100}` : '';
  return {
    text: `${large}:${sixtieths(seconds)}${tenths}`,
    hurry,
    changesInMs: leftMs > 0 ? leftMs - (shownMs - unit) : null,
  };
}

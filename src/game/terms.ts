import * as v from 'valibot';
import { RULES } from './five';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from './point';

export const MAX_CLOCK_MINUTES = 180;
export const MAX_INCREMENT_SECONDS = 180;

function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const TimeControl = v.object({
  initialMs: between(1000, MAX_CLOCK_MINUTES * 60_000),
  incrementMs: between(0, MAX_INCREMENT_SECONDS * 1000),
});
export type TimeControl = v.InferOutput<typeof TimeControl>;

/** What the players agree on before the first move. It holds for every round of a match. */
export const Terms = v.pipe(
  v.object({
    rule: v.picklist(RULES),
    size: between(MIN_SIZE, MAX_SIZE),
    opening: v.picklist(['free', 'swap2']),
    clock: v.nullable(TimeControl),
    /** The old house rule: an accepted draw offer scores as a loss for whoever made it. */
    drawConcedes: v.boolean(),
  }),
  v.check(({ rule, size }) => rule !== 'renju' || size === DEFAULT_SIZE),
);
export type Terms = v.InferOutput<typeof Terms>;

export const DEFAULT_TERMS: Terms = {
  rule: 'freestyle',
  size: DEFAULT_SIZE,
  opening: 'free',
  clock: null,
  drawConcedes: false,
};

const TYPED_CLOCK =
  /^(\d+|\d*\.\d+) ?(?:m|mins?|minutes?|分钟?)?(?: ?[+|] ?(\d+) ?(?:s|secs?|seconds?|秒)?)?$/i;

/** Reads `5+3` or `5 min + 3 s`: minutes for the round, and seconds added after each move. */
export function parseTimeControl(text: string): TimeControl | undefined {
  const typed = text.normalize('NFKC').replace(/[,。]/, '.');
  // A space stands for the plus only between digits: `1 min 30 sec` may mean 90 seconds.
  const spaced = typed.trim().replace(/\s+/g, ' ');
  const parts = TYPED_CLOCK.exec(spaced.replace(/(?<=\d) (?=\d+$)/, '+'));
  if (!parts) return undefined;
  const clock = {
    initialMs: Math.round(Number(parts[1]) * 60_000),
    incrementMs: Number(parts[2] ?? 0) * 1000,
  };
  return v.is(TimeControl, clock) ? clock : undefined;
}

export function makeTimeControl({ initialMs, incrementMs }: TimeControl): string {
  return `${Number((initialMs / 60_000).toFixed(3))}+${incrementMs / 1000}`;
}

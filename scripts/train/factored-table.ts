import { MAY_BE_FOUL, PATTERN_SHAPES, PLAIN_PATTERNS, THREAT_OF } from '../../src/engine/patterns';
import { type Learner, Parameters } from './descent';

/** What a pattern has in common with others: its shapes, their pairs, its threat. */
export function partsOfPattern(pattern: number): string[] {
  const shapes = PATTERN_SHAPES[pattern % PLAIN_PATTERNS];
  const pairs = shapes.flatMap((first, i) => shapes.slice(i + 1).map((next) => `${first} ${next}`));
  const threat = `threat ${THREAT_OF[pattern]}`;
  const parts = [...shapes.map(String), ...pairs, `best ${shapes.slice(0, 3).join(' ')}`, threat];
  if (pattern < PLAIN_PATTERNS) return [...parts, shapes.join(' ')];
  const renjuParts = [...shapes.map(String), ...pairs, `${threat} ${MAY_BE_FOUL[pattern]}`];
  return [
    ...partsOfPattern(pattern - PLAIN_PATTERNS),
    ...renjuParts.map((part) => `renju ${part}`),
  ];
}

export interface Row {
  readonly parts: readonly string[];
  /** What the sum of the parts is multiplied by. */
  readonly scale: number;
}

/**
 * A table whose every row is the sum of its named parts. Most patterns are too rare to be fitted
 * alone, and this way they take after the common ones that they resemble.
 */
export class FactoredTable implements Learner {
  readonly values: Float64Array;
  readonly gradients: Float64Array;
  private readonly parts: Parameters;
  /** Per row, where each of its parts starts among the parameters. */
  private readonly starts: readonly Int32Array[];
  private readonly scales: Float64Array;

  constructor(
    rows: readonly Row[],
    private readonly width: number,
    pull: number,
    initial?: () => number,
  ) {
    const names = new Set(rows.flatMap(({ parts }) => parts));
    const startOf = new Map([...names].map((name, i) => [name, i * width]));
    this.starts = rows.map(({ parts }) => Int32Array.from(parts, (name) => startOf.get(name) ?? 0));
    this.scales = Float64Array.from(rows, ({ scale }) => scale);
    this.parts = new Parameters(startOf.size * width, pull, initial);
    this.values = new Float64Array(rows.length * width);
    this.gradients = new Float64Array(rows.length * width);
    this.compose();
  }

  step(rate: number): void {
    const { gradients, starts, scales, width } = this;
    const shares = this.parts.gradients;
    for (let at = 0; at < gradients.length; at++) {
      if (gradients[at] === 0) continue;
      const index = Math.floor(at / width);
      const row = starts[index];
      const column = at % width;
      for (let i = 0; i < row.length; i++) shares[row[i] + column] += gradients[at] * scales[index];
    }
    gradients.fill(0);
    this.parts.step(rate);
    this.compose();
  }

  private compose(): void {
    const { values, starts, scales, width } = this;
    const parts = this.parts.values;
    starts.forEach((row, index) => {
      for (let column = 0; column < width; column++) {
        let sum = 0;
        for (let i = 0; i < row.length; i++) sum += parts[row[i] + column];
        values[index * width + column] = sum * scales[index];
      }
    });
  }
}

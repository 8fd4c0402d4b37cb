export interface Measurement {
  readonly what: string;
  readonly value: number;
  readonly unit: 'ms' | 'MB' | 'KB' | '%' | '×' | '';
  /** What the figure is made of, such as the two sides of a ratio. */
  readonly detail?: string;
}

export function ms(what: string, value: number): Measurement {
  return { what, value, unit: 'ms' };
}

/** The product's median over the baseline's. */
export function ratio(what: string, product: number[], baseline: number[]): Measurement {
  const [ours, theirs] = [median(product), median(baseline)];
  const detail = `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms, ${product.length} each`;
  return { what, value: ours / theirs, unit: '×', detail };
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeated(measure: () => Promise<number>, count = 5): Promise<number[]> {
  const times = [];
  while (times.length < count) times.push(await measure());
  return times;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

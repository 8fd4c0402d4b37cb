import { between, seededRandom } from '../../src/engine/random';
import { mutate } from './mutate';

export interface Target {
  readonly name: string;
  /** Sound inputs to start from. */
  readonly seeds: readonly Buffer[];
  /** Pieces of the format's own syntax, which chance would seldom spell. */
  readonly words: readonly string[];
  /** Reads the input, throws if the reader misbehaves, and says in a few words what came of it. */
  run(input: Buffer): string;
}

export interface Report {
  readonly outcomes: number;
  readonly slowestMs: number;
  readonly finding?: { readonly input: Buffer; readonly error: unknown };
}

/** Inputs are small, so a reader that takes this much processor time is worse than linear. */
const HANG_MS = 2000;

/** An input with an outcome not seen before joins the corpus, which leads mutation deeper in. */
export function fuzz(target: Target, runs: number, seed: number): Report {
  const random = seededRandom(seed);
  const corpus = [...target.seeds];
  const words = target.words.map((word) => Buffer.from(word));
  const outcomes = new Set<string>();
  let slowestMs = 0;
  for (let run = 0; run < runs; run++) {
    // Most of the corpus is soon broken, so half of the runs start from a sound input.
    const parents = run % 2 === 0 ? target.seeds : corpus;
    const parent = parents[between(random, 0, parents.length - 1)];
    const input = target.seeds[run] ?? mutate(parent, { random, words, corpus });
    try {
      const start = process.cpuUsage();
      const outcome = target.run(input);
      slowestMs = Math.max(slowestMs, process.cpuUsage(start).user / 1000);
      if (slowestMs > HANG_MS) throw new Error(`One input took ${slowestMs.toFixed(0)} ms.`);
      if (!outcomes.has(outcome)) corpus.push(input);
      outcomes.add(outcome);
    } catch (error) {
      return { outcomes: outcomes.size, slowestMs, finding: { input, error } };
    }
  }
  return { outcomes: outcomes.size, slowestMs };
}

/** A count to the nearest power of two, so that outcomes differ in kind and not in every detail. */
export function roughly(count: number): number {
  return 32 - Math.clz32(count);
}

import { type Random, shuffled } from '../../src/engine/random';

const BATCH = 512;
/** One sample in this many is only measured, never fitted. They are the last, so whole games. */
const HELD_OUT = 20;

/** Something with numbers to fit. */
export interface Learner {
  /** Moves the numbers against the gradients gathered since the last step, and clears those. */
  step(rate: number): void;
}

/** Numbers fitted by Adam, each pulled gently towards zero so that rare ones stay modest. */
export class Parameters implements Learner {
  readonly values: Float64Array;
  readonly gradients: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private steps = 0;

  constructor(
    length: number,
    private readonly pull: number,
    initial: () => number = (): number => 0,
  ) {
    this.values = Float64Array.from({ length }, initial);
    this.gradients = new Float64Array(length);
    this.means = new Float64Array(length);
    this.squares = new Float64Array(length);
  }

  step(rate: number): void {
    const { values, gradients, means, squares, pull } = this;
    const unbiased = rate * Math.sqrt(1 - 0.999 ** ++this.steps);
    for (let i = 0; i < values.length; i++) {
      const gradient = gradients[i] / BATCH + pull * values[i];
      means[i] += 0.1 * (gradient - means[i]);
      squares[i] += 0.001 * (gradient * gradient - squares[i]);
      values[i] -= (unbiased * means[i]) / (Math.sqrt(squares[i]) + 1e-5);
    }
    gradients.fill(0);
  }
}

export interface Course<Sample> {
  readonly samples: readonly Sample[];
  readonly learners: readonly Learner[];
  /** The loss on one sample. When `learns`, its gradients are added to the learners'. */
  readonly loss: (sample: Sample, learns: boolean) => number;
  readonly epochs: number;
  readonly rate: number;
}

/** Fits the learners, and returns the mean loss on the samples that were held out. */
export function descend<Sample>(course: Course<Sample>, random: Random): number {
  const { samples, learners, loss, epochs, rate } = course;
  const heldOut = samples.slice(-Math.ceil(samples.length / HELD_OUT));
  const fitted = samples.slice(0, -heldOut.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffled(random, fitted).forEach((sample, i) => {
      loss(sample, true);
      if ((i + 1) % BATCH !== 0) return;
      const progress = (epoch + i / fitted.length) / epochs;
      for (const learner of learners) learner.step(rate * (1 - progress));
    });
  }
  return heldOut.reduce((sum, sample) => sum + loss(sample, false), 0) / heldOut.length;
}

/** Fitted values as the whole numbers that the engine computes with. */
export function inUnits(values: Float64Array, unit: number): number[] {
  return Array.from(values, (value) => Math.round(value * unit));
}

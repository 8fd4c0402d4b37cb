/**
 * A small network. Each colour's patterns are summed into a few traits, relative to the empty
 * board, and one layer of rectified neurons weighs the mover's traits against the opponent's.
 */
import { BLACK, WHITE } from '../game/grid';
import {
  changesAt,
  checkAt,
  halfOf,
  height,
  MAX_HEIGHT,
  mover,
  patternsAfter,
  patternsBefore,
  waiter,
} from './board';
import { LIKELY_WIN, SCORE_SCALE } from './scores';
import { INPUTS, NEURON_UNIT, NEURONS, OUTPUT_UNIT, TRAIT_UNIT, TRAITS } from './weight-layout';
import weights from './weights.generated.json';

/** Traits travel in pairs, 26 bits each within a double, so that one exact addition sums two. */
const HIGH_TRAIT = 2 ** 26;
const PAIRS = TRAITS / 2;
const traitPairs = Float64Array.from(
  { length: weights.traits.length / 2 },
  (_, pair) => weights.traits[2 * pair] + weights.traits[2 * pair + 1] * HIGH_TRAIT,
);
const neurons = Float64Array.from(weights.neurons);
const biases = Float64Array.from(weights.biases);
const outputs = Float64Array.from(
  weights.outputs,
  (weight) => (weight * SCORE_SCALE) / (TRAIT_UNIT * NEURON_UNIT * OUTPUT_UNIT),
);

/** Per height, both colours' sums, the score, and the hash of the position that they were made for. */
const sums = new Float64Array(MAX_HEIGHT * 2 * PAIRS);
const scores = new Int32Array(MAX_HEIGHT);
const summedFor = new Int32Array(MAX_HEIGHT);

/** How the mover stands, where neither colour is about to make a five. */
export function evaluate(): number {
  // Most positions of a threat search are never evaluated, so the sums are brought up on demand.
  if (summedFor[height] === checkAt[height]) return scores[height];
  let from = height;
  while (from > 0 && summedFor[from] !== checkAt[from]) from--;
  catchUp(from, BLACK);
  catchUp(from, WHITE);
  summedFor[height] = checkAt[height];
  scores[height] = Math.max(1 - LIKELY_WIN, Math.min(LIKELY_WIN - 1, fireNeurons() | 0));
  return scores[height];
}

function sumsOf(at: number, stone: number): number {
  return (2 * at + stone - BLACK) * PAIRS;
}

// V8 unrolls no loop, and keeps only named variables in registers. Spelling out the inner loops
// below makes the whole search twice as fast.

function catchUp(from: number, stone: number): void {
  const source = sumsOf(from, stone);
  let a = sums[source];
  let b = sums[source + 1];
  let c = sums[source + 2];
  let d = sums[source + 3];
  for (let change = changesAt[from], end = changesAt[height]; change < end; change++) {
    const lost = halfOf(patternsBefore[change], stone) * PAIRS;
    const gained = halfOf(patternsAfter[change], stone) * PAIRS;
    a += traitPairs[gained] - traitPairs[lost];
    b += traitPairs[gained + 1] - traitPairs[lost + 1];
    c += traitPairs[gained + 2] - traitPairs[lost + 2];
    d += traitPairs[gained + 3] - traitPairs[lost + 3];
  }
  const target = sumsOf(height, stone);
  sums[target] = a;
  sums[target + 1] = b;
  sums[target + 2] = c;
  sums[target + 3] = d;
}

function fireNeurons(): number {
  const own = sumsOf(height, mover());
  const other = sumsOf(height, waiter());
  // prettier-ignore
  const
    a0 = low(own), a1 = high(own), a2 = low(own + 1), a3 = high(own + 1),
    a4 = low(own + 2), a5 = high(own + 2), a6 = low(own + 3), a7 = high(own + 3),
    b0 = low(other), b1 = high(other), b2 = low(other + 1), b3 = high(other + 1),
    b4 = low(other + 2), b5 = high(other + 2), b6 = low(other + 3), b7 = high(other + 3);
  let score = 0;
  for (let neuron = 0; neuron < NEURONS; neuron++) {
    const row = neuron * INPUTS;
    const ownPart = weigh(row, a0, a1, a2, a3) + weigh(row + 4, a4, a5, a6, a7);
    const otherPart = weigh(row + 8, b0, b1, b2, b3) + weigh(row + 12, b4, b5, b6, b7);
    const level = biases[neuron] + ownPart + otherPart;
    // The larger of the level and 0, without a branch that the processor could not predict.
    score += 0.5 * (level + Math.abs(level)) * outputs[neuron];
  }
  return score;
}

function weigh(at: number, a: number, b: number, c: number, d: number): number {
  return a * neurons[at] + b * neurons[at + 1] + (c * neurons[at + 2] + d * neurons[at + 3]);
}

function low(pair: number): number {
  return sums[pair] - high(pair) * HIGH_TRAIT;
}

/** A negative low trait has borrowed from the high one, which rounding gives back. */
function high(pair: number): number {
  return Math.floor(sums[pair] / HIGH_TRAIT + 0.5);
}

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

const traits = Int16Array.from(weights.traits);
const neurons = Int32Array.from(weights.neurons);
const biases = Int32Array.from(weights.biases);
const outputs = Float64Array.from(
  weights.outputs,
  (weight) => (weight * SCORE_SCALE) / (TRAIT_UNIT * NEURON_UNIT * OUTPUT_UNIT),
);

/** Per height, both colours' sums, and the hash of the position that they were made for. */
const sums = new Int32Array(MAX_HEIGHT * INPUTS);
const summedFor = new Int32Array(MAX_HEIGHT);

/** How the mover stands, where neither colour is about to make a five. */
export function evaluate(): number {
  // Most positions of a threat search are never evaluated, so the sums are brought up on demand.
  let from = height;
  while (from > 0 && summedFor[from] !== checkAt[from]) from--;
  catchUp(from, BLACK);
  catchUp(from, WHITE);
  summedFor[height] = checkAt[height];

  const own = sumsOf(height, mover());
  const other = sumsOf(height, waiter());
  let score = 0;
  for (let neuron = 0; neuron < NEURONS; neuron++) {
    const row = neuron * INPUTS;
    const level = (biases[neuron] + weigh(own, row) + weigh(other, row + TRAITS)) | 0;
    score += (level & ~(level >> 31)) * outputs[neuron];
  }
  return Math.max(1 - LIKELY_WIN, Math.min(LIKELY_WIN - 1, score | 0));
}

function sumsOf(at: number, stone: number): number {
  return at * INPUTS + (stone - BLACK) * TRAITS;
}

function weigh(from: number, row: number): number {
  let total = 0;
  for (let i = 0; i < TRAITS; i++)
    total = (total + Math.imul(sums[from + i], neurons[row + i])) | 0;
  return total;
}

function catchUp(from: number, stone: number): void {
  const source = sumsOf(from, stone);
  const target = sumsOf(height, stone);
  for (let i = 0; i < TRAITS; i++) sums[target + i] = sums[source + i];
  for (let change = changesAt[from]; change < changesAt[height]; change++) {
    const lost = halfOf(patternsBefore[change], stone) * TRAITS;
    const gained = halfOf(patternsAfter[change], stone) * TRAITS;
    if (lost === gained) continue;
    for (let i = 0; i < TRAITS; i++) sums[target + i] += traits[gained + i] - traits[lost + i];
  }
}

import { NOTHING, PATTERNS, THREAT_OF } from '../../src/engine/patterns';
import type { Random } from '../../src/engine/random';
import * as layout from '../../src/engine/weight-layout';
import { descend, inUnits, Parameters } from './descent';
import { FactoredTable, partsOfPattern, type Row } from './factored-table';
import type { PositionSample } from './samples';

const { INPUTS, NEURONS, TRAITS } = layout;
const RATE = 0.008;
const QUIET = 0.3;
const PULL = 0.00005;

/** The engine's network in floating point, with the gradients that the engine has no use for. */
class Network {
  readonly traits: FactoredTable;
  readonly neurons: Parameters;
  readonly biases = new Parameters(NEURONS, 0);
  readonly outputs: Parameters;
  private readonly inputs = new Float64Array(INPUTS);
  private readonly inputErrors = new Float64Array(INPUTS);
  private readonly levels = new Float64Array(NEURONS);

  constructor(rows: readonly Row[], random: Random) {
    const within = (limit: number) => (): number => limit * (2 * random() - 1);
    this.traits = new FactoredTable(rows, TRAITS, PULL, within(0.02));
    this.neurons = new Parameters(NEURONS * INPUTS, PULL, within(0.3));
    this.outputs = new Parameters(NEURONS, PULL, within(0.3));
  }

  /** The cross-entropy between the network's win chance and the sample's. */
  loss({ counts, winChance }: PositionSample, learns: boolean): number {
    const guess = 1 / (1 + Math.exp(-this.forward(counts)));
    if (learns) this.backward(counts, guess - winChance);
    return -winChance * Math.log(guess + 1e-9) - (1 - winChance) * Math.log(1 - guess + 1e-9);
  }

  private forward(counts: PositionSample['counts']): number {
    const { inputs, levels } = this;
    const traits = this.traits.values;
    const neurons = this.neurons.values;
    for (let input = 0; input < INPUTS; input++) {
      const list = counts[Math.floor(input / TRAITS)];
      const trait = input % TRAITS;
      let sum = 0;
      for (let i = 0; i < list.length; i += 2)
        sum += traits[list[i] * TRAITS + trait] * list[i + 1];
      inputs[input] = sum;
    }
    let logOdds = 0;
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      let level = this.biases.values[neuron];
      for (let i = 0; i < INPUTS; i++) level += inputs[i] * neurons[neuron * INPUTS + i];
      levels[neuron] = Math.max(0, level);
      logOdds += levels[neuron] * this.outputs.values[neuron];
    }
    return logOdds;
  }

  private backward(counts: PositionSample['counts'], error: number): void {
    const { inputs, inputErrors, levels, neurons, outputs } = this;
    inputErrors.fill(0);
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      if (levels[neuron] === 0) continue;
      const levelError = error * outputs.values[neuron];
      outputs.gradients[neuron] += error * levels[neuron];
      this.biases.gradients[neuron] += levelError;
      for (let i = 0; i < INPUTS; i++) {
        neurons.gradients[neuron * INPUTS + i] += levelError * inputs[i];
        inputErrors[i] += levelError * neurons.values[neuron * INPUTS + i];
      }
    }
    const { gradients } = this.traits;
    for (let input = 0; input < INPUTS; input++) {
      const list = counts[Math.floor(input / TRAITS)];
      const trait = input % TRAITS;
      const share = inputErrors[input];
      for (let i = 0; i < list.length; i += 2)
        gradients[list[i] * TRAITS + trait] += share * list[i + 1];
    }
  }
}

/** A quiet pattern comes by the dozen, so its traits have to be smaller and to move more slowly. */
function rowsFor(samples: readonly PositionSample[]): Row[] {
  const squares = new Float64Array(PATTERNS).fill(1);
  const sightings = new Float64Array(PATTERNS).fill(1);
  for (const list of samples.flatMap(({ counts }) => counts)) {
    for (let i = 0; i < list.length; i += 2) {
      squares[list[i]] += list[i + 1] ** 2;
      sightings[list[i]]++;
    }
  }
  return Array.from(squares, (square, pattern) => ({
    parts: partsOfPattern(pattern),
    scale: Math.sqrt(sightings[pattern] / square) * (THREAT_OF[pattern] === NOTHING ? QUIET : 1),
  }));
}

export function fitEvaluation(
  samples: readonly PositionSample[],
  epochs: number,
  random: Random,
): { weights: Omit<layout.Weights, 'ordering'>; loss: number } {
  const network = new Network(rowsFor(samples), random);
  const { traits, neurons, biases, outputs } = network;
  const learners = [traits, neurons, biases, outputs];
  const course = { samples, learners, loss: network.loss.bind(network), epochs, rate: RATE };
  const loss = descend(course, random);
  const weights = {
    traits: inUnits(traits.values, layout.TRAIT_UNIT),
    neurons: inUnits(neurons.values, layout.NEURON_UNIT),
    biases: inUnits(biases.values, layout.TRAIT_UNIT * layout.NEURON_UNIT),
    outputs: inUnits(outputs.values, layout.OUTPUT_UNIT),
  };
  return { weights, loss };
}

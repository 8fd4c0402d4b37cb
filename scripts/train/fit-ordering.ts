import { PATTERNS } from '../../src/engine/patterns';
import { TERMS } from '../../src/engine/promise-terms';
import type { Random } from '../../src/engine/random';
import { BOTH_THREATS, ORDERING_SET, PROMISE_UNIT } from '../../src/engine/weight-layout';
import { CELLS } from '../../src/game/grid';
import { descend, inUnits } from './descent';
import { FactoredTable, partsOfPattern } from './factored-table';
import type { ChoiceSample } from './samples';

const RATE = 0.015;
const PULL = 0.00001;

function partsOfWeight(index: number): string[] {
  const set = Math.floor(index / ORDERING_SET);
  const term = index % ORDERING_SET;
  if (term >= BOTH_THREATS) return [`term ${index}`];
  const table = `${set} ${Math.floor(term / PATTERNS)}`;
  return partsOfPattern(term % PATTERNS).map((part) => `${table}: ${part}`);
}

/** Fits promises so that their softmax gives the teacher's move the greatest chance. */
export function fitOrdering(
  samples: readonly ChoiceSample[],
  epochs: number,
  random: Random,
): { ordering: number[]; loss: number } {
  const rows = Array.from({ length: 2 * ORDERING_SET }, (_, i) => ({
    parts: partsOfWeight(i),
    scale: 1,
  }));
  const table = new FactoredTable(rows, 1, PULL);
  const { values, gradients } = table;
  const odds = new Float64Array(CELLS);

  function surprise(terms: ChoiceSample, learns: boolean): number {
    const moves = terms.length / TERMS;
    let total = 0;
    for (let move = 0; move < moves; move++) {
      let promise = 0;
      for (let i = 0; i < TERMS; i++) promise += values[terms[move * TERMS + i]];
      total += odds[move] = Math.exp(promise);
    }
    for (let move = 0; learns && move < moves; move++) {
      const error = odds[move] / total - Number(move === 0);
      for (let i = 0; i < TERMS; i++) gradients[terms[move * TERMS + i]] += error;
    }
    return Math.log(total / odds[0]);
  }

  const loss = descend({ samples, learners: [table], loss: surprise, epochs, rate: RATE }, random);
  return { ordering: inUnits(values, PROMISE_UNIT), loss };
}

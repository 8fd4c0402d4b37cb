import assert from 'node:assert/strict';
import { fitEvaluation } from '../../scripts/train/fit-evaluation';
import { fitOrdering } from '../../scripts/train/fit-ordering';
import { type PositionSample, samplesOf, winChancesOf } from '../../scripts/train/samples';
import { between, seededRandom } from '../../src/engine/random';
import { at } from './positions';

describe('the trainer', () => {
  const best = at('H8');

  it('lets a later proof colour earlier opinions, but not across a slip', () => {
    const even = { best, opinion: { score: 0 } };
    const lost = { best, opinion: { pliesToFive: -6 } };
    assert.deepEqual(winChancesOf([even, lost]), [0.85, 0]);
    assert.deepEqual(winChancesOf([{ ...even, slip: best }, lost]), [0.5, 0]);
    assert.deepEqual(winChancesOf([{ best }, lost, { best }]), [1, 0, undefined]);
  });

  it('takes no sample from a forced position', () => {
    const opening = ['A1', 'H8', 'B1', 'H12', 'C1', 'M3'].map((name) => at(name));
    const steps = ['D1', 'E1', 'J9'].map((name) => ({ best: at(name), opinion: { score: 0 } }));
    const { positions, choices } = samplesOf([{ rule: 'freestyle', opening, steps }]);
    assert.deepEqual([positions.length, choices.length], [2, 2]);
  });

  it('learns that more of a pattern wins, the same way for one seed', () => {
    const random = seededRandom(8);
    const samples = Array.from({ length: 20_000 }, (): PositionSample => {
      const [own, other] = [between(random, 0, 5), between(random, 0, 5)];
      const counts = [Int16Array.of(500, own), Int16Array.of(500, other)] as const;
      return { counts, winChance: Number(own > other) };
    });
    const fitted = fitEvaluation(samples, 2, seededRandom(1));
    assert.ok(fitted.loss < Math.LN2 / 2);
    assert.deepEqual(fitEvaluation(samples, 2, seededRandom(1)), fitted);
  });

  it('learns to rank the teacher’s move first', () => {
    const choice = Uint16Array.of(900, 1, 1, 1, 1, 20, 1, 1, 1, 1);
    const { ordering, loss } = fitOrdering(Array(10_000).fill(choice), 1, seededRandom(1));
    assert.ok(ordering[900] > ordering[20] && loss < Math.LN2 / 2);
  });
});

import assert from 'node:assert/strict';
import { fuzz } from '../../scripts/fuzz/fuzzer';
import { recordTargets } from '../../scripts/fuzz/record-targets';

describe('the fuzzer', () => {
  it('finds a planted fault, and the same one for the same seed', () => {
    const run = (input: Buffer): string => {
      assert.ok(!input.includes('((('));
      return 'fine';
    };
    const target = { name: 'planted', seeds: [Buffer.from('a(b)')], words: ['('], run };
    const [first, second] = [1, 2].map(() => fuzz(target, 1000, 7).finding?.input);
    assert.ok(first?.includes('((('));
    assert.deepEqual(first, second);
  });

  for (const target of recordTargets()) {
    it(`finds no fault in reading ${target.name}`, () => {
      const { finding, outcomes } = fuzz(target, 300, 1);
      assert.ifError(finding?.error);
      assert.ok(outcomes > 5);
    });
  }
});

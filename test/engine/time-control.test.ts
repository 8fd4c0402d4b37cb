import assert from 'node:assert/strict';
import { deadlinesFor, msForMove } from '../../src/engine/time-control';

describe('time control', () => {
  it('uses most of a turn, but never all of it', () => {
    for (const turnMs of [100, 1000, 30_000]) {
      const { deadline = 0, softDeadline } = deadlinesFor({ turnMs }, 0);
      assert.ok(deadline > 0.7 * turnMs && deadline < turnMs);
      assert.equal(softDeadline, undefined);
    }
  });

  it('makes a short clock last through a full board', () => {
    let leftMs = 5000;
    for (let move = 0; move < 200; move++) leftMs -= msForMove({ turnMs: 2000, leftMs }) + 1;
    assert.ok(leftMs > 0);
  });

  it('spends an increment, but not before it has been earned', () => {
    const limits = { turnMs: 2000, leftMs: 8000 };
    assert.ok(msForMove({ ...limits, incrementMs: 1000 }) > msForMove(limits));
    assert.ok(msForMove({ turnMs: 2000, leftMs: 500, incrementMs: 5000 }) < 250);
  });

  it('moves at once on a clock that has run out', () => {
    assert.equal(msForMove({ turnMs: 2000, leftMs: -10 }), 0);
  });
});

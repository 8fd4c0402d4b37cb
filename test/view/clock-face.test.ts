import assert from 'node:assert/strict';
import { clockFace } from '../../src/view/clock-face';

describe('a clock face', () => {
  const readings = [
    [3_700_000, '1:01:40'],
    [180_000, '3:00'],
    [179_001, '3:00'],
    [10_001, '0:11'],
    [10_000, '0:10.0'],
    [1, '0:00.1'],
    [-250, '0:00.0'],
  ] as const;

  for (const [leftMs, text] of readings) {
    it(`reads ${text} with ${leftMs} ms left`, () => assert.equal(clockFace(leftMs).text, text));
  }

  it('wakes exactly when its reading changes, until time is gone', () => {
    let leftMs = 61_234;
    for (let face = clockFace(leftMs); face.changesInMs !== null; face = clockFace(leftMs)) {
      leftMs -= face.changesInMs;
      assert.equal(clockFace(leftMs + 1).text, face.text);
      assert.notEqual(clockFace(leftMs).text, face.text);
    }
    assert.equal(leftMs, 0);
  });
});

import assert from 'node:assert/strict';
import {
  centreOf,
  isOnBoard,
  MAX_SIZE,
  MIN_SIZE,
  parsePoint,
  pointName,
  pointsOf,
} from '../../src/game/point';

describe('a point', () => {
  it('is named by a column from the left, I included, and a row from the bottom', () => {
    assert.equal(pointName({ x: 0, y: 14 }, 15), 'A1');
    assert.equal(pointName({ x: 8, y: 6 }, 15), 'I9');
    assert.equal(pointName({ x: 19, y: 0 }, 20), 'T20');
    assert.equal(pointName(centreOf(15), 15), 'H8');
  });

  it('reads back from its name in either case, on every size of board', () => {
    for (let size = MIN_SIZE; size <= MAX_SIZE; size++) {
      assert.equal(pointsOf(size).length, size * size);
      for (const point of pointsOf(size)) {
        assert.deepEqual(parsePoint(pointName(point, size), size), point);
        assert.deepEqual(parsePoint(pointName(point, size).toLowerCase(), size), point);
      }
    }
  });

  it('is not read from text that names none', () => {
    for (const text of ['', 'H', '8', '8H', 'H0', 'H16', 'P1', 'H888', 'HH8', 'H-1', 'H8\n'])
      assert.equal(parsePoint(text, 15), undefined, text);
  });

  it('is on the board only at whole numbers inside it', () => {
    assert.ok(isOnBoard({ x: 0, y: 14 }, 15));
    for (const bad of [-1, 15, 0.5, NaN, Infinity]) {
      assert.ok(!isOnBoard({ x: bad, y: 0 }, 15));
      assert.ok(!isOnBoard({ x: 0, y: bad }, 15));
    }
  });
});

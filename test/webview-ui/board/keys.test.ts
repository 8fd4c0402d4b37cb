import assert from 'node:assert/strict';
import { MAX_SIZE, MIN_SIZE, pointName, pointsOf } from '../../../src/game/point';
import { type Cursor, press } from '../../../webview-ui/board/keys';

/** Presses keys from the top left corner, and names where that ends and what was played. */
function after(keys: string[], size = 15): { at: string; played: string[] } {
  let cursor: Cursor = { point: { x: 0, y: 0 }, typed: '' };
  const played: string[] = [];
  for (const key of keys) {
    const stroke = press(key, cursor, { size, last: { x: 2, y: size - 3 } });
    cursor = stroke?.cursor ?? cursor;
    if (stroke?.effect === 'play') played.push(pointName(cursor.point, size));
  }
  return { at: pointName(cursor.point, size), played };
}

describe("the board's keys", () => {
  it('play every point of every board by its name', () => {
    for (let size = MIN_SIZE; size <= MAX_SIZE; size++) {
      for (const name of pointsOf(size).map((point) => pointName(point, size))) {
        assert.deepEqual(after([...name.toLowerCase(), 'Enter'], size).played, [name]);
      }
    }
  });

  for (const name of ['h', 'h0', 'h16', 'h151', 'p8']) {
    it(`play nothing after "${name}"`, () => {
      assert.deepEqual(after([...name, 'Enter']).played, []);
    });
  }

  it('correct a name with Backspace, or with a new letter', () => {
    assert.deepEqual(after([...'h16', 'Backspace', '2', ' ']).played, ['H12']);
    assert.deepEqual(after([...'h16j3', 'Enter']).played, ['J3']);
  });

  it('do not join a digit to a name from before an arrow', () => {
    assert.equal(after([...'h1', 'ArrowRight', '5']).at, 'I1');
  });

  it('stop at the edges', () => {
    assert.equal(after(['ArrowUp', 'ArrowLeft']).at, 'A15');
    assert.equal(after(['End', 'ArrowRight', 'ArrowDown']).at, 'O14');
    assert.equal(after(['End', 'Home']).at, 'A15');
  });

  it('jump to the last move', () => {
    assert.equal(after(['.']).at, 'C3');
  });

  it('leave Tab and F1 alone', () => {
    const cursor = { point: { x: 0, y: 0 }, typed: 'A' };
    for (const key of ['Tab', 'F1']) {
      assert.equal(press(key, cursor, { size: 15, last: null }), undefined);
    }
  });
});

import assert from 'node:assert/strict';
import { MAX_SIZE, MIN_SIZE, pointName, samePoint } from '../../../src/game/point';
import { starPoints } from '../../../webview-ui/board/star-points';

describe('star points', () => {
  it('are the five of a Renju board at 15 by 15', () => {
    const names = starPoints(15).map((point) => pointName(point, 15));
    assert.deepEqual(names.sort(), ['D12', 'D4', 'H8', 'L12', 'L4']);
  });

  it('look the same from each side of every board', () => {
    for (let size = MIN_SIZE; size <= MAX_SIZE; size++) {
      const stars = starPoints(size);
      const turned = stars.map(({ x, y }) => ({ x: size - 1 - y, y: x }));
      assert.ok(turned.every((point) => stars.some((star) => samePoint(star, point))));
    }
  });
});

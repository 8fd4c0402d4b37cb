import assert from 'node:assert/strict';
import type { Rule } from '../../src/game/five';
import { parsePoint, type Point, pointName, pointsOf } from '../../src/game/point';
import {
  colourAt,
  emptyPosition,
  forbiddenPoints,
  madeIdleOverline,
  place,
  play,
  type Position,
  setUp,
  undo,
  whyIllegal,
} from '../../src/game/position';

const at = (name: string): Point => parsePoint(name, 15)!;
const points = (names: string): Point[] => names.split(' ').map(at);

function after(rule: Rule, moves: string): Position {
  return moves.split(' ').reduce(
    (position, name) => {
      const played = play(position, name === 'pass' ? null : at(name));
      assert.ok(played.ok, name);
      return played.value;
    },
    emptyPosition(rule, 15),
  );
}

describe('a position', () => {
  it('alternates colours from black, and is not changed by a move', () => {
    const before = after('freestyle', 'h8 i9');
    const next = place(before, at('a1'));
    assert.deepEqual(
      points('h8 i9 a1').map((point) => colourAt(next, point)),
      ['black', 'white', 'black'],
    );
    assert.equal(next.toMove, 'white');
    assert.deepEqual(before, after('freestyle', 'h8 i9'));
  });

  it('refuses a taken point and one off the board', () => {
    const position = after('freestyle', 'h8');
    assert.equal(whyIllegal(position, at('h8')), 'occupied');
    for (const x of [-1, 15, 32, 2 ** 31 - 1, 1.5])
      assert.equal(whyIllegal(position, { x, y: 0 }), 'off-board');
  });

  it('takes no move after a five', () => {
    const won = after('freestyle', 'a1 a2 b1 b2 c1 c2 d1 d2 e1');
    assert.deepEqual(won.ending, { reason: 'five', winner: 'black', lines: [points('a1 e1')] });
    assert.equal(whyIllegal(won, at('e2')), 'round-over');
  });

  it('shows every line that the winning stone completes', () => {
    const black = points('d8 e8 f8 g8 h9 h10 h11 h12');
    const { ending } = place(setUp('freestyle', 15, { black, white: [] }, 'black'), at('h8'));
    assert.deepEqual(ending?.reason === 'five' && ending.lines, [
      points('d8 h8'),
      points('h12 h8'),
    ]);
  });

  describe('with one point left', () => {
    const isBlack = ({ x, y }: Point): boolean => ((x >> 1) + y) % 2 === 0;
    const [last, ...rest] = pointsOf(9);

    it('is drawn when it is filled', () => {
      const stones = {
        black: rest.filter(isBlack),
        white: rest.filter((point) => !isBlack(point)),
      };
      const position = setUp('freestyle', 9, stones, 'black');
      assert.deepEqual(place(position, last).ending, { reason: 'full-board' });
    });

    it('is won if the last stone makes a five', () => {
      const stones = { black: rest.slice(0, 4), white: rest.slice(4) };
      assert.equal(place(setUp('freestyle', 9, stones, 'black'), last).ending?.reason, 'five');
    });
  });

  it('is undone to just what it was', () => {
    const won = after('renju', 'h8 pass i8 a1 j8 a2 k8 a3 l8');
    assert.deepEqual(
      { ...undo(won, 1), ending: undefined },
      after('renju', 'h8 pass i8 a1 j8 a2 k8 a3'),
    );
    assert.deepEqual({ ...undo(won, 8), ending: undefined }, after('renju', 'h8'));
    assert.deepEqual(undo(won, 9), emptyPosition('renju', 15));
  });

  it('says when a line of six has not won', () => {
    const moves = 'a1 a3 b1 b3 c1 c3 e1 e3 f1 f3';
    assert.ok(madeIdleOverline(after('standard', `${moves} d1`)));
    assert.ok(!madeIdleOverline(after('standard', `${moves} d1 o15`)));
    assert.ok(!madeIdleOverline(after('standard', moves)));
    assert.ok(!madeIdleOverline(after('freestyle', `${moves} d1`)));
  });

  describe('under Renju', () => {
    it('opens at the centre, as no other rule requires', () => {
      assert.equal(whyIllegal(emptyPosition('renju', 15), at('h9')), 'not-centre');
      assert.equal(whyIllegal(emptyPosition('renju', 15), null), 'not-centre');
      assert.equal(whyIllegal(emptyPosition('renju', 15), at('h8')), undefined);
      assert.equal(whyIllegal(emptyPosition('standard', 15), at('a1')), undefined);
    });

    it('allows a pass, as no other rule does', () => {
      assert.equal(after('renju', 'h8 pass').toMove, 'black');
      assert.equal(whyIllegal(after('freestyle', 'h8'), null), 'no-passing');
      assert.equal(whyIllegal(after('standard', 'h8'), null), 'no-passing');
    });

    it('is drawn by two passes in a row, and only then', () => {
      assert.deepEqual(after('renju', 'h8 pass pass').ending, { reason: 'passes' });
      assert.equal(after('renju', 'h8 pass i9 pass').ending, undefined);
    });

    const fork = 'h8 a1 i8 a3 j9 a5 j10';

    it('marks forbidden points on black’s turn only', () => {
      const marked = forbiddenPoints(after('renju', `${fork} a7`));
      assert.deepEqual(
        marked
          .map(({ point, foul }) => [pointName(point, 15), foul])
          .filter(([name]) => name === 'J8'),
        [['J8', 'double-three']],
      );
      assert.deepEqual(forbiddenPoints(after('renju', fork)), []);
      assert.deepEqual(forbiddenPoints(after('standard', `${fork} a7`)), []);
    });

    it('refuses a foul in play, and can still show one from a record', () => {
      const position = after('renju', `${fork} a7`);
      assert.deepEqual(play(position, at('j8')), { ok: false, error: 'double-three' });
      assert.equal(colourAt(place(position, at('j8')), at('j8')), 'black');
    });
  });
});

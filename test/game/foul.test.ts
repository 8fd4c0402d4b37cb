import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePoint, type Point, pointName, pointsOf } from '../../src/game/point';
import { colourAt, forbiddenPoints, setUp } from '../../src/game/position';
import { crowdedBoards, NaiveReferee, type Stones } from './naive-referee';
import { position, symmetries } from './picture';

const rule = 'renju';

function foulsOf(stones: Stones): Record<string, string> {
  const found = forbiddenPoints(setUp(rule, 15, stones, 'black'));
  return Object.fromEntries(found.map(({ point, foul }) => [pointName(point, 15), foul]));
}

describe('Renju fouls', () => {
  describe('an overline', () => {
    position('is forbidden', '. X X X * X X .', { rule, refused: 'overline' });
    position('is forbidden at seven', 'O X X X * X X X O', { rule, refused: 'overline' });
    position('is forbidden from the corner', 'X X * X X X', {
      rule,
      refused: 'overline',
      inCorner: true,
    });
    position(
      'gives way to a five',
      `. . . X . .
       . . . X . .
       X X X * X X
       . . . X . .
       . . . X . .`,
      { rule, wins: true },
    );
  });

  describe('a double four', () => {
    const refused = 'double-four';
    const crossing = `
      . . . . O
      . . . . X
      . . . . X
      . . . . X
      O X X X *`;
    position('is forbidden across two lines', crossing, { rule, refused });
    position('is allowed under standard rules', crossing, { rule: 'standard' });
    position('may lie in one line of seven', 'X . X * X . X', { rule, refused });
    position('may lie in one line of eight', 'X X . * X . X X', { rule, refused });
    position('may lie in one line of nine', 'X X X . * . X X X', { rule, refused });
    position('is not the two ends of a straight four', '. . X X * X . .', { rule });
    position('is not a four that could only become six', 'X . X * X . X X', { rule });
    position('is allowed to white', 'O . O * O . O', { rule, by: 'white' });
    position(
      'is not a four and a line blocked at both ends',
      `. . . . X .
       . . . . X .
       . . . . X .
       O X X X * O`,
      { rule },
    );
    position(
      'gives way to a five',
      `. . . X . . .
       . . . X . . .
       X . X * X . X
       . . . X . . .
       . . . X . . .`,
      { rule, wins: true },
    );
  });

  describe('a double three', () => {
    const refused = 'double-three';
    const cross = `
      . X .
      X * X
      . X .`;
    position('is forbidden', cross, { rule, refused });
    position('is allowed in freestyle', cross, { rule: 'freestyle' });
    position('is allowed to white', cross.replaceAll('X', 'O'), { rule, by: 'white' });
    position('is not two threes that the edges block', cross, { rule, inCorner: true });
    position(
      'may be made of broken threes',
      `X . . .
       . X . .
       . . . .
       X . X *`,
      { rule, refused },
    );
    position(
      'is not a four and a three',
      `. . X .
       X X * X
       . . X .`,
      { rule },
    );
    position(
      'is still forbidden when it also makes a four',
      `X . . . .
       . X . X .
       . . X X .
       . X X * .`,
      { rule, refused },
    );
    position(
      'needs both threes to be open',
      `. . X .
       O X * X
       . . X .`,
      { rule },
    );
    position(
      'needs room for a straight four',
      `. . . X . . .
       O . X * X . O
       . . . X . . .`,
      { rule },
    );
    position(
      'does not count a three whose four could become six',
      `. . . . X . . . .
       X . . X * X . . X
       . . . . X . . . .`,
      { rule },
    );

    // The row can become a straight four only at the point to its right.
    const row = (above: string, below: string): string => `
      . . . . . ${above[0]}
      . . . . . ${above[1]}
      . . . X . ${above[2]}
      O . X * X .
      . . . X . ${below[0]}
      . . . . . ${below[1]}`;
    position('counts a three with one way to grow', row('...', '..'), { rule, refused });
    position('does not count a three that grows only by a foul', row('XXX', 'XX'), { rule });
    position('does not count a three that grows only by a five', row('.XX', 'XX'), { rule });
  });

  it('agree with a naive reading of the rules on random boards', () => {
    const seen = new Map<string, number>();
    for (const stones of crowdedBoards(15, 'XXXXO.......', 120)) {
      const naive = new NaiveReferee(15, stones);
      const board = setUp(rule, 15, stones, 'black');
      const expected: Record<string, string> = {};
      for (const point of pointsOf(15)) {
        const foul = colourAt(board, point) ? undefined : naive.foul(point);
        if (!foul) continue;
        expected[pointName(point, 15)] = foul;
        seen.set(foul, (seen.get(foul) ?? 0) + 1);
      }
      assert.deepEqual(foulsOf(stones), expected);
    }
    assert.equal([...seen.values()].filter((count) => count >= 20).length, 3);
  });

  it('leave the grid as they found it', () => {
    for (const stones of crowdedBoards(15, 'XXO...', 20)) {
      const board = setUp(rule, 15, stones, 'black');
      forbiddenPoints(board);
      assert.deepEqual(board.grid, setUp(rule, 15, stones, 'black').grid);
    }
  });

  describe('in other programs’ test positions', () => {
    const folder = join(__dirname, '../../../shared/data');
    const casesIn = (name: string): ReturnType<typeof JSON.parse> =>
      JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const pointOf = (name: string): Point => parsePoint(name, 15)!;

    before(function () {
      if (!existsSync(folder)) this.skip();
    });

    /** Yields the fouls found in each symmetry, by the names of the points before it. */
    function* inEverySymmetry({
      black,
      white,
    }: Record<'black' | 'white', string[]>): Generator<Record<string, string>> {
      for (const turn of symmetries(15)) {
        const turned = (names: string[]): Point[] => names.map((name) => turn(pointOf(name)));
        const fouls = foulsOf({ black: turned(black), white: turned(white) });
        yield Object.fromEntries(
          pointsOf(15)
            .map((point) => [pointName(point, 15), fouls[pointName(turn(point), 15)]])
            .filter(([, foul]) => foul),
        );
      }
    }

    it('are those that their authors label, or the RIF’s where the rules differ', () => {
      const cases = casesIn('renju-fouls.json');
      assert.ok(cases.length > 0);
      for (const each of cases) {
        const { name, forbidden, allowed, computedForbidden, severalKinds, disputed } = each;
        for (const found of inEverySymmetry(each)) {
          assert.deepEqual(Object.keys(found).sort(), Object.keys(computedForbidden).sort(), name);
          for (const [point, kind] of Object.entries({
            ...computedForbidden,
            ...(disputed ? {} : forbidden),
          }))
            assert.ok((severalKinds?.[point] ?? [kind]).includes(found[point]), `${name} ${point}`);
          for (const point of disputed ? [] : allowed)
            assert.equal(found[point], undefined, `${name} ${point}`);
        }
      }
    });

    it('are those that Rapfi finds', () => {
      const cases = casesIn('renju-generated.json');
      assert.ok(cases.length > 0);
      for (const each of cases) {
        for (const found of inEverySymmetry(each))
          assert.deepEqual(Object.keys(found).sort(), each.forbidden.toSorted());
      }
    });
  });
});

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readPuzzles } from '../../bench/engine/puzzle';
import { loadPosition } from '../../src/engine/board';
import { PROVEN, WIN } from '../../src/engine/scores';
import { UNDECIDED, verdict, winByFours } from '../../src/engine/threat-search';
import { analyse } from './engine';
import { playAll, stones } from './positions';

describe('the threat search', () => {
  const verdicts: [string, Parameters<typeof stones>, number][] = [
    ['a four wins at once', ['A1 B1 C1 D1', 'E8 F8 G8 H8', 'black'], WIN - 1],
    ['an open four cannot be stopped', ['A1 B1 C1', 'E8 F8 G8 H8', 'black'], 2 - WIN],
    ['an open three wins in three plies', ['F8 G8 H8', 'F2 G2 H2', 'black'], WIN - 3],
    ['a double three wins in five', ['F8 G8 H9 H10', 'A1', 'black'], WIN - 5],
    ['a double three may be met by fours', ['F8 G8 H9 H10', 'A1 B1 C1', 'black'], UNDECIDED],
    [
      'a double three is no use to Black in Renju',
      ['F8 G8 H9 H10', 'A1', 'black', 'renju'],
      UNDECIDED,
    ],
    ['a four has to be blocked first', ['F8 G8 H8', 'A1 B1 C1 D1', 'black'], UNDECIDED],
  ];
  for (const [name, position, score] of verdicts) {
    it(name, () => {
      loadPosition(stones(...position));
      assert.equal(verdict(0), score);
    });
  }

  it('wins by a four that leads to a double four', () => {
    loadPosition(stones('E8 F8 G8 H9 H10 I12 J12 K12', 'D8 H7 L12 I9 A1 B1 C1', 'black'));
    assert.equal(verdict(0), UNDECIDED);
    assert.ok(winByFours(0) >= PROVEN);
  });

  it('wins for White by a four that Black is forbidden to block', () => {
    const [black, white] = ['F8 G8 H9 H10 C3', 'D4 E5 F6'];
    loadPosition(stones(black, white, 'white', 'renju'));
    assert.equal(winByFours(0), WIN - 3);
    loadPosition(stones(black, white, 'white', 'standard'));
    assert.equal(winByFours(0), UNDECIDED);
  });

  it('plays out published Renju puzzles to the five', function () {
    const folder = join(__dirname, '../../../shared/data/puzzles');
    if (!existsSync(folder)) this.skip();
    const puzzles = readPuzzles(join(folder, 'vcf-games.jsonl')).slice(0, 40);
    const solved = puzzles.filter(({ position }) => {
      const { forcedWin } = analyse(position, { nodes: 100_000 });
      if (!forcedWin) return false;
      const { ending } = playAll(position, forcedWin);
      assert.equal(ending?.reason === 'five' && ending.winner, position.toMove);
      return true;
    });
    assert.ok(solved.length >= 0.9 * puzzles.length);
  });
});

import assert from 'node:assert/strict';
import { loadPosition } from '../../src/engine/board';
import { between, seededRandom } from '../../src/engine/random';
import { PROVEN, WIN } from '../../src/engine/scores';
import * as table from '../../src/engine/transpositions';
import { RULES } from '../../src/game/five';
import { pointName, pointsOf } from '../../src/game/point';
import { emptyPosition, place, type Position, setUp, whyIllegal } from '../../src/game/position';
import { analyse, forgetTranspositions, think } from './engine';
import { at, crowd, playAll, stones } from './positions';

const EFFORT = { nodes: 5000 };
const choice = (position: Position): string =>
  pointName(think(position, EFFORT).move!, position.size);

describe('the search', () => {
  beforeEach(forgetTranspositions);

  it('makes its own five before it blocks one', () => {
    assert.equal(choice(stones('A1 B1 C1 D1', 'A8 B8 C8 D8', 'black')), 'E1');
    assert.equal(choice(stones('A1 B1 C1', 'A8 B8 C8 D8', 'black')), 'E8');
  });

  it('does not take six for a win under standard rules', () => {
    assert.equal(choice(stones('A1 B1 C1 D1 F1', 'A8 B8 C8 D8', 'black', 'standard')), 'E8');
  });

  it('answers an open three, even with no time to think', () => {
    const position = stones('G8 H8 I8', 'H9 A1', 'white');
    for (const effort of [EFFORT, { deadline: 0 }, { isCancelled: () => true }]) {
      assert.match(pointName(think(position, effort).move!, 15), /^[FJ]8$/);
    }
  });

  it('stops soon after it is cancelled', () => {
    let looks = 0;
    const { nodes } = think(stones('H8 I9', 'H9 G7', 'black'), { isCancelled: () => ++looks > 10 });
    assert.ok(nodes < 1000);
  });

  it('plays elsewhere when the only block is forbidden', () => {
    const position = stones('F8 G8 H9 H10 C3', 'D4 E5 F6 G7', 'black', 'renju');
    const { move, score } = think(position, { ...EFFORT, wantsScore: true });
    assert.equal(whyIllegal(position, move), undefined);
    assert.equal(score, 2 - WIN);
  });

  it('passes when every empty point is forbidden', () => {
    const black = ['A1', 'B1', 'C1', 'E1', 'F1'].map((name) => at(name));
    const white = pointsOf(15).filter(({ x, y }) => y < 14 || x > 5);
    assert.equal(think(setUp('renju', 15, { black, white }, 'black'), EFFORT).move, null);
  });

  it('repeats itself, given the same position and nodes', () => {
    const position = stones('H8 I9', 'H9 G7', 'black');
    const first = think(position, EFFORT);
    forgetTranspositions();
    assert.deepEqual(think(position, EFFORT), first);
  });

  for (const rule of RULES) {
    it(`plays legal games to their end, under ${rule} rules`, () => {
      for (const size of rule === 'renju' ? [15] : [9, 20]) {
        let position = emptyPosition(rule, size);
        while (!position.ending)
          position = playAll(position, [think(position, { nodes: 200 }).move]);
        assert.ok(position.moves.length >= 9);
      }
    });

    it(`proves only wins that hold against every reply, under ${rule} rules`, () => {
      const random = seededRandom(7);
      for (let proofs = 0; proofs < 3;) {
        const position = crowd(rule, 9, between(random, 10, 18), random);
        const { move, score } = think(position, EFFORT);
        if (score < PROVEN || score > WIN - 7 || score < WIN - 9) continue;
        proofs++;
        const attacked = playAll(position, [move]);
        for (const reply of pointsOf(9).filter((point) => !whyIllegal(attacked, point))) {
          const again = think(place(attacked, reply), { nodes: 50_000, wantsScore: true });
          assert.ok(again.score >= PROVEN);
        }
      }
    });
  }
});

describe('the transposition table', () => {
  it('gives back what was stored, with a proof counted from the new root', () => {
    table.forgetTranspositions();
    loadPosition(stones('H8', 'H9', 'black'));
    table.store(400, 9 - WIN, table.UPPER_BOUND, 80, -123, 4);
    const slot = table.findSlot();
    const stored = [table.storedMove, table.storedDepth, table.storedEvaluation];
    assert.deepEqual(
      stored.map((read) => read(slot)),
      [400, 80, -123],
    );
    assert.ok(table.holdsProof(slot) && !table.leans(slot, true));
    assert.equal(table.storedScore(slot, 2), 7 - WIN);
    loadPosition(stones('H8', 'H9', 'white'));
    assert.equal(table.findSlot(), table.NOT_FOUND);
  });
});

describe('an analysis', () => {
  it('plays a win by threes out to the five', () => {
    const position = stones('H8 I8 H9', 'A1 O1 A15', 'black');
    const { best, winChance, forcedWin = [] } = analyse(position, { nodes: 100_000 });
    assert.equal(winChance, 1);
    assert.deepEqual(forcedWin[0], best);
    assert.ok(forcedWin.length >= 7 && forcedWin.length % 2 === 1);
    assert.equal(playAll(position, forcedWin).ending?.reason, 'five');
  });

  it('gives the loser no chance and no line', () => {
    const { winChance, forcedWin } = analyse(stones('E8 F8 G8 H8', 'A1', 'white'), EFFORT);
    assert.deepEqual([winChance, forcedWin], [0, undefined]);
  });

  it('starts an empty board in the centre, with Black ahead', () => {
    const { best, winChance } = analyse(emptyPosition('freestyle', 15), EFFORT);
    assert.deepEqual(best, at('H8'));
    assert.ok(winChance > 0.5 && winChance < 1);
  });

  it('has no move in a finished game', () => {
    const finished = place(stones('E8 F8 G8 H8', 'A1', 'black'), at('I8'));
    assert.deepEqual(analyse(finished, EFFORT), { best: null, winChance: 0 });
  });
});

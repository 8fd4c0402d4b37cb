import assert from 'node:assert/strict';
import { type Level, LEVELS } from '../../src/engine/computer';
import type { Intent, Seat } from '../../src/game/event';
import { RULES } from '../../src/game/five';
import { actionFor, attempt, type Match, startMatch } from '../../src/game/match';
import { pointName } from '../../src/game/point';
import { emptyPosition, type Position } from '../../src/game/position';
import { type Round, toAct } from '../../src/game/round';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { decide, moveAtLevel, think } from './engine';
import { at, playAll, stones } from './positions';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed + 1);

function ask(round: Round, seat: Seat, isDrawOffered = false, seed = 1): Intent {
  return decide({ round, seat, level: 2, seed, isDrawOffered }, {});
}

function step(match: Match): Match {
  const seat = toAct(match.round)!;
  const next = attempt(match, seat, actionFor(match, ask(match.round, seat, false, match.events)));
  assert.ok(next.ok);
  return next.value;
}

function roundAt(position: Position, phase: Round['phase'] = 'play'): Round {
  return { ...startMatch(DEFAULT_TERMS).round, position, phase };
}

function after(names: string): Position {
  return playAll(
    emptyPosition('freestyle', 15),
    names.split(' ').map((name) => at(name)),
  );
}

function answers(position: Position, level: Level, seeds = SEEDS): string[] {
  return seeds.map((seed) => pointName(moveAtLevel(position, level, { nodes: 3000 }, seed)!, 15));
}

describe('the levels', () => {
  it('the first sometimes overlooks a three, a diagonal one more often, and the second never', () => {
    const misses = (position: Position, level: Level, blocks: RegExp): number =>
      answers(position, level).filter((name) => !blocks.test(name)).length;
    const straight = misses(stones('G8 H8 I8', 'H9 G10', 'white'), 1, /^[EFJK]8$/);
    const diagonal = misses(stones('G7 H8 I9', 'H9 G10', 'white'), 1, /^(E5|F6|J10|K11)$/);
    assert.ok(straight > 5 && diagonal > straight && diagonal < 70);
    assert.equal(misses(stones('G7 H8 I9', 'H9 G10', 'white'), 2, /^(F6|J10)$/), 0);
  });

  for (const level of LEVELS) {
    it(`level ${level} takes a five, and varies its opening`, () => {
      const seeds = SEEDS.slice(0, 10);
      const won = stones('A1 B1 C1 D1', 'E8 F8 G8 H8', 'black');
      assert.deepEqual(new Set(answers(won, level, seeds)), new Set(['E1']));
      assert.ok(new Set(answers(after('H8'), level, seeds)).size > 1);
    });
  }

  it('each of the lower levels beats the one below', () => {
    for (const level of [2, 3, 4] as const) {
      const wins = SEEDS.slice(0, 10).filter((seed) => {
        let position = emptyPosition('freestyle', 15);
        while (!position.ending) {
          const turn = position.moves.length;
          const mover = (turn + seed) % 2 === 0 ? level : ((level - 1) as Level);
          position = playAll(position, [moveAtLevel(position, mover, {}, 1000 * seed + turn)]);
        }
        return position.ending.reason === 'five' && (position.moves.length + seed) % 2 === 1;
      });
      assert.ok(wins.length >= 6, `level ${level} won ${wins.length} of 10`);
    }
  });
});

describe('a decision', () => {
  for (const rule of RULES) {
    it(`opens Swap2 evenly and plays the round out, under ${rule} rules`, () => {
      let match = startMatch({ ...DEFAULT_TERMS, rule, opening: 'swap2' });
      while (match.round.phase === 'place-three') match = step(match);
      assert.ok(Math.abs(think(match.round.position, { nodes: 30_000 }).score) < 150);
      while (!match.round.outcome) match = step(match);
      assert.equal(match.round.openingMoves, 3);
    });
  }

  it('places the fourth and fifth stones when it has to', () => {
    const match = { ...startMatch(DEFAULT_TERMS), round: roundAt(after('H8 H9 C3'), 'place-two') };
    assert.equal(step(step(match)).round.phase, 'choose');
  });

  it('chooses the better colour', () => {
    const choose = (names: string): Intent =>
      ask(roundAt(after(names), 'choose-or-place'), 'second');
    assert.deepEqual(choose('H8 A1 H9'), { kind: 'choose', choice: 'black' });
    assert.deepEqual(choose('A1 H8 O15'), { kind: 'choose', choice: 'white' });
  });

  it('accepts a draw when losing, and declines when winning or too early', () => {
    const blackWins = roundAt(after('H8 A1 I8 O1 H9 A15 I9 O15 J10 C1'));
    assert.equal(ask(blackWins, 'second', true).kind, 'accept');
    assert.equal(ask(blackWins, 'first', true).kind, 'decline');
    assert.equal(ask(roundAt(after('H8')), 'second', true).kind, 'decline');
  });
});

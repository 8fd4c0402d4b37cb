import assert from 'node:assert/strict';
import { parsePoint, type Point, pointName, pointsOf } from '../../src/game/point';
import { colourAt, type Position } from '../../src/game/position';
import {
  followVariation,
  goTo,
  leaveDetour,
  restudy,
  startStudy,
  type Study,
  tryMove,
} from '../../src/study/study';
import { fixture, gameIn, gamesIn, outline } from '../records/outline';

const [game] = gamesIn(fixture('collection.sgf'));
const at = (name: string): Point => parsePoint(name, 15)!;
const positionOf = ({ shown, at }: Study): Position => shown[at].position;
const movesOf = (study: Study): string =>
  positionOf(study)
    .moves.map((move) => pointName(move!, 15))
    .join(' ');

function tried(study: Study, ...names: string[]): Study {
  return names.reduce((before, name) => {
    const after = tryMove(before, at(name));
    assert.ok(after.ok, name);
    return after.value;
  }, study);
}

describe('a study', () => {
  const study = startStudy(game);

  it('opens at the end of the main line, and cannot go past it', () => {
    assert.equal(movesOf(study), 'H8 I9 I7 G9 I8 G8 J8 K8 G6');
    assert.equal(movesOf(goTo(study, 2)), 'H8 I9');
    assert.equal(goTo(study, 99).at, 9);
  });

  it('follows a variation by its number or by its move, to its end', () => {
    const fork = goTo(study, 3);
    assert.deepEqual(followVariation(fork, 1), tried(fork, 'j6'));
    assert.equal(movesOf(followVariation(fork, 1)), 'H8 I9 I7 J6');
    assert.equal(movesOf(goTo(followVariation(fork, 1), 99)), 'H8 I9 I7 J6 G7');
    assert.equal(followVariation(fork, 3), fork);
  });

  it('follows the move of a variation that opens with a comment', () => {
    const forked = startStudy(gameIn('(;B[hh](;C[a];W[ih])(;C[b];W[ii]))'));
    const followed = tried(goTo(forked, 1), 'I7');
    assert.deepEqual([movesOf(followed), followed.detour], ['H8 I7', undefined]);
  });

  it('keeps to a chosen variation when an earlier move of it is played again', () => {
    const early = goTo(followVariation(goTo(study, 3), 1), 1);
    assert.equal(movesOf(goTo(tried(early, 'i9'), 99)), 'H8 I9 I7 J6 G7');
  });

  it('tries moves beside the record, and returns to where it left', () => {
    const before = outline(game);
    const trial = tried(goTo(study, 2), 'a1', 'a2');
    assert.deepEqual([movesOf(trial), trial.detour], ['H8 I9 A1 A2', { kind: 'trial', from: 2 }]);
    assert.equal(movesOf(tried(goTo(trial, 3), 'b2')), 'H8 I9 A1 B2');
    assert.equal(tried(goTo(trial, 1), 'c3').detour?.from, 1);
    assert.deepEqual(leaveDetour(trial), { ...goTo(study, 2), detour: undefined });
    assert.equal(outline(game), before);
  });

  it('refuses a tried move that the rules refuse', () => {
    assert.deepEqual(tryMove(study, at('h8')), { ok: false, error: 'occupied' });
    const fork = startStudy(gameIn('h8 a1 i8 a3 j9 a5 j10 a7'), 'renju');
    assert.deepEqual(tryMove(fork, at('j8')), { ok: false, error: 'double-three' });
  });

  it('shows a foul in the record, and the moves after it', () => {
    const record = gameIn('h8 a1 i8 a3 j9 a5 j10 a7 j8 a9');
    const remarks = (rule: 'renju' | 'standard'): unknown[] =>
      startStudy(record, rule).line.map(({ remark }) => remark);
    assert.deepEqual(remarks('renju').slice(8), [undefined, 'double-three', undefined]);
    assert.ok(remarks('standard').every((remark) => !remark));
  });

  it('judges a line of six by the rule', () => {
    const record = gameIn('a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1');
    assert.equal(positionOf(startStudy(record)).ending?.reason, 'five');
    assert.equal(startStudy(record, 'standard').line.at(-1)?.remark, 'idle-overline');
  });

  it('sets stones up, and erases them', () => {
    const position = positionOf(startStudy(gameIn('(;AB[aa:bb]AW[cc];B[dd];AE[aa][dd]AW[bb])')));
    const stones = pointsOf(15).flatMap((point) => {
      const colour = colourAt(position, point);
      return colour ? `${pointName(point, 15)} ${colour}` : [];
    });
    assert.deepEqual(stones, ['B15 black', 'A14 black', 'B14 white', 'C13 white']);
  });

  it('takes the turn from the next move, or else from PL, or else from the count', () => {
    const toMove = (text: string): string => startStudy(gameIn(text)).line[0].position.toMove;
    assert.equal(toMove('(;AB[aa]PL[W];B[bb])'), 'black');
    assert.equal(toMove('(;AB[aa]AW[bb]PL[W])'), 'white');
    assert.equal(toMove('(;AB[aa][cc]AW[bb])'), 'white');
    assert.equal(toMove('(;AB[aa]AW[bb])'), 'black');
  });

  describe('whose file is edited', () => {
    const edit = (before: Study, text: string): Study => restudy(before, gameIn(text), 'freestyle');

    it('stays at the end as moves are added', () => {
      assert.equal(movesOf(edit(startStudy(gameIn('h8 i9')), 'h8 i9 j10')), 'H8 I9 J10');
    });

    it('keeps its step and its variation', () => {
      const text = '(;B[hh](;W[aa])(;W[bb];B[cc];W[dd]))';
      const inVariation = goTo(followVariation(goTo(startStudy(gameIn(text)), 1), 1), 3);
      assert.equal(movesOf(edit(inVariation, text.replace('cc', 'ee'))), 'H8 B14 E11');
    });

    it('falls back when its moves are gone', () => {
      assert.equal(movesOf(edit(followVariation(goTo(study, 3), 2), 'h8')), 'H8');
    });
  });
});

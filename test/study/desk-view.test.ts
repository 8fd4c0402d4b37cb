import assert from 'node:assert/strict';
import { pointName } from '../../src/game/point';
import { Desk } from '../../src/study/desk';
import { deskView } from '../../src/view/study/desk-view';
import type { StudyView } from '../../src/view/study/study-view';
import { fixture, gamesIn } from '../records/outline';

const deskOf = (text: string): Desk => new Desk(gamesIn(text), () => {});
const viewOf = (desk: Desk, showForbidden = true): StudyView =>
  deskView(desk, {
    preferences: { discreet: false, sound: false, confirmMoves: false, showForbidden },
    numbers: true,
  });

describe('the view of a record', () => {
  it('names the players, the result and every step', () => {
    const { game, steps, cursor } = viewOf(deskOf(fixture('collection.sgf')));
    assert.deepEqual(game?.players, [
      { name: '李明', colour: 'black' },
      { name: 'Ada', colour: 'white' },
    ]);
    assert.deepEqual(game.facts, ['Black won by resignation', 'Office Cup', '2026-03-14']);
    assert.deepEqual([game.count, cursor.at], [2, 9]);
    assert.deepEqual(
      steps.slice(0, 3).map(({ heading }) => heading),
      ['Start: black to move', 'Move 1: black H8', 'Move 2: white I9'],
    );
  });

  it('marks variations by letter, and labels by their text', () => {
    const { steps } = viewOf(deskOf(fixture('collection.sgf')));
    const marks = (at: number): string[] =>
      steps[at].board.marks.map(({ point, text }) => `${pointName(point, 15)} ${text}`);
    assert.deepEqual(marks(2), ['I7 a', 'G9 b']);
    assert.deepEqual(marks(3), ['G9 A', 'J6 B', 'H7 C']);
    assert.deepEqual(steps[3].variations, ['G9', 'J6', 'H7']);
  });

  it('names a variation that opens with a comment by its first move', () => {
    const { steps } = viewOf(deskOf('(;B[hh](;C[a];W[ih])(;C[b];W[ii])(;))'));
    assert.deepEqual(steps[1].variations, ['I8', 'I7', 'No move']);
  });

  it('marks forbidden points unless the setting hides them, and a foul always', () => {
    const desk = deskOf('h8 a1 i8 a3 j9 a5 j10 a7 j8');
    desk.chooseRule('renju');
    assert.ok(viewOf(desk).steps[8].board.marks.some(({ kind }) => kind === 'forbidden'));
    const { steps } = viewOf(desk, false);
    assert.deepEqual([steps[8].board.marks.length, steps[9].board.marks.length], [0, 1]);
    assert.equal(steps[9].remark, 'This move is forbidden: double three.');
  });

  it('gives the line and the cause of a fault beside the good moves', () => {
    const { problem, steps } = viewOf(deskOf('(;B[hh]\n;W[ig]\n;B[hh])'));
    assert.match(problem!.text, /^Line 3: H8 is played on an occupied point/);
    assert.equal(steps.length, 3);
  });

  it('keeps the same steps while the reader moves along them', () => {
    const desk = deskOf('h8 i9');
    const before = viewOf(desk);
    desk.step(0);
    assert.equal(viewOf(desk).steps, before.steps);
    assert.deepEqual(viewOf(desk).cursor, { ...before.cursor, at: 0 });
  });

  it('tells a repeated refusal from the one before', () => {
    const desk = deskOf('h8');
    const [first, second] = [1, 2].map(() => {
      desk.play({ x: 7, y: 7 });
      return viewOf(desk).notice;
    });
    assert.match(first!.text, /taken/);
    assert.notEqual(first!.id, second!.id);
  });
});

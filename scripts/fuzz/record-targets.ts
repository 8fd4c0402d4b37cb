import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '../../src/records/read-records';
import { type GameRecord, mainLine } from '../../src/records/record';
import { makeSgf } from '../../src/records/sgf-writer';
import { Desk } from '../../src/study/desk';
import { deskView, refusedView } from '../../src/view/study/desk-view';
import { root } from '../checkout';
import { roughly, type Target } from './fuzzer';

const LOOKS = {
  numbers: true,
  preferences: { discreet: false, sound: false, confirmMoves: false, showForbidden: false },
};

const TEXT_WORDS = ['\n', '\r', ' ', '\u00a0', '\u2028', '\ufeff', '李', '0', '-', ','];
const SGF_WORDS = '( ) ; [ ] \\ : (;B[] ;W[tt] B[hh] AB[aa:oo] AE[hh] PL[W] SZ[20] LB[aa:x] C[ RE[';
const LINE_WORDS = ['8,8,0\n', '0,0,0\n', '-1\n', '1,Renju\n', '"', 'Piskvorky 9x9'];

export function recordTargets(): Target[] {
  const target = (name: string, fixture: string, words: readonly string[]): Target => ({
    name,
    seeds: [readFileSync(join(root, 'test/records/fixtures', fixture))],
    words: [...TEXT_WORDS, ...words],
    run: openRecord,
  });
  return [
    target('sgf', 'collection.sgf', SGF_WORDS.split(' ')),
    target('psq', 'tournament.psq', LINE_WORDS),
    target('rec', 'engines.rec', LINE_WORDS),
    target('move-text', 'moves.txt', ['h8', 't20', 'pass', '19x19', '1.', 'Ｈ８']),
  ];
}

/** Whatever is read must name a real line when it is at fault, be drawn, and survive saving. */
function openRecord(input: Buffer): string {
  const text = input.toString();
  const reading = readRecords(text);
  const problem = reading.ok ? reading.value[0].problem : reading.error;
  if (problem) assert.ok(problem.line >= 1 && problem.line <= text.split(/\r\n?|\n/).length);
  if (!reading.ok) {
    assert.ok(refusedView(reading.error, LOOKS).problem?.text);
    return reading.error.cause;
  }

  const [game] = reading.value;
  const { steps } = deskView(new Desk(reading.value, () => {}), LOOKS);
  for (const [at, { move, board }] of steps.entries()) {
    const before =
      move?.point && steps[at - 1].board.stones[move.point.y * board.size + move.point.x];
    if (move?.point) assert.equal(before, '.', 'A move was played on a stone, or off the board.');
  }
  const saved = readRecords(makeSgf(game));
  assert.ok(saved.ok && saved.value.length === 1 && !saved.value[0].problem);
  assert.deepEqual(movesOf(saved.value[0]), movesOf(game));
  const { size, rule, verdict } = game;
  const extent = [reading.value.length, steps.length].map(roughly);
  return [problem?.cause, size, rule, verdict?.kind, ...extent].join();
}

function movesOf({ root }: GameRecord): unknown[] {
  return mainLine(root).flatMap(({ move }) => move ?? []);
}

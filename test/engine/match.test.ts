import assert from 'node:assert/strict';
import { wholeNumber } from '../../bench/engine/command-line';
import type { Contestant } from '../../bench/engine/contestant';
import { Account, playGame } from '../../bench/engine/game';
import { scoreInterval } from '../../bench/engine/interval';
import { makeOpening, readOpenings } from '../../bench/engine/openings';
import { makePuzzle, readPuzzles } from '../../bench/engine/puzzle';
import { parseOpinion } from '../../bench/engine/report';
import { emptyPosition } from '../../src/game/position';
import { ok } from '../../src/game/result';
import { useFolder } from './folder';
import { at, playAll } from './positions';

const EMPTY = emptyPosition('freestyle', 15);

function scripted(names: string, ms: number): Account {
  const moves = names.split(' ');
  const move: Contestant['move'] = async () => ok({ move: at(moves.shift()!), ms });
  return new Account({ name: names, turnMs: 100, move, end: () => undefined });
}

describe('the match runner', () => {
  const { write } = useFolder();

  it('credits the five, and counts time and overruns', async () => {
    const [black, white] = [scripted('A1 B1 C1 D1 E1', 10), scripted('A2 B2 C2 D2', 101)];
    assert.equal((await playGame(EMPTY, black, white, 400)).winner, black);
    assert.deepEqual([black.ms, black.overruns, white.ms, white.overruns], [50, 0, 404, 4]);
  });

  it('gives the game away for an illegal move, and draws a long one', async () => {
    const [black, white] = [scripted('A1', 1), scripted('A1', 1)];
    assert.equal((await playGame(EMPTY, black, white, 400)).winner, black);
    assert.deepEqual(white.failures, ['occupied']);
    assert.equal(
      (await playGame(EMPTY, scripted('A1', 1), scripted('A2', 1), 2)).winner,
      undefined,
    );
  });

  it('gives Wilson’s interval, also for a clean sweep', () => {
    const rounded = (scores: number[]): string[] =>
      Object.values(scoreInterval(scores)).map((n) => n.toFixed(3));
    const half = Array.from({ length: 100 }, (_, i) => i % 2);
    assert.deepEqual(rounded(half), ['0.500', '0.404', '0.596']);
    assert.deepEqual(rounded(Array(50).fill(1)), ['1.000', '0.963', '1.000']);
  });

  it('reads the openings and puzzles that it writes', () => {
    const position = playAll(EMPTY, [at('H8'), at('A15'), at('J7')]);
    assert.equal(makeOpening(position), '0,0, -7,-7, 2,1');
    assert.deepEqual(
      readOpenings(write('o.txt', `${makeOpening(position)}\r\n`), 'freestyle', 15),
      [position],
    );
    const [puzzle] = readPuzzles(write('p.jsonl', makePuzzle({ position, plies: 9 })));
    assert.deepEqual(
      [puzzle.position.grid, puzzle.position.moves, puzzle.plies],
      [position.grid, position.moves, 9],
    );
  });

  it('says which line or option is wrong', () => {
    assert.throws(() => readOpenings(write('o.txt', '0,0\n0,0, 9,0'), 'freestyle', 15), /Line 2 /);
    assert.throws(() => readPuzzles(write('p.jsonl', '{"black":["Z99"]}')), /Line 1 /);
    assert.throws(() => wholeNumber('games', '1.5'), /--games must be a whole number/);
  });

  it('reads an engine’s opinion', () => {
    assert.deepEqual(parseOpinion('MESSAGE Depth 9 | Eval -35 | Node 9'), { score: -35 });
    assert.deepEqual(parseOpinion('MESSAGE Eval -M8'), { pliesToFive: -8 });
    assert.equal(parseOpinion('MESSAGE I win'), undefined);
  });
});

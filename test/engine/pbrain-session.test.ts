import assert from 'node:assert/strict';
import { PbrainSession } from '../../src/engine/pbrain-session';

/** Everything but the messages that a new session says to these lines. */
function talk(...lines: string[]): string[] {
  const session = new PbrainSession();
  const replies = ['INFO max_node 500', ...lines].flatMap((line) =>
    session.receive(line, Infinity),
  );
  return replies.filter((reply) => !reply.startsWith('MESSAGE'));
}

const OWN_FOUR = ['0,3,1', '1,3,1', '2,3,1', '3,3,1'];
const THEIR_FOUR = ['0,9,2', '1,9,2', '2,9,2', '3,9,2'];
const DOUBLE_THREE = ['5,3,1', '0,0,2', '6,3,1', '0,2,2', '7,4,1', '0,14,2', '7,5,1', '14,0,2'];

describe('the Gomocup protocol', () => {
  it('starts, opens in the centre, and restarts on an empty board', () => {
    assert.deepEqual(talk('START 20', 'BEGIN', 'RESTART', 'BEGIN'), ['OK', '10,10', 'OK', '10,10']);
  });

  it('takes any case, carriage returns, empty lines and unknown INFO', () => {
    assert.deepEqual(talk('start 15\r', '', 'INFO folder C:\\a b', 'Begin \r'), ['OK', '7,7']);
  });

  it('says who it is, and what it does not know', () => {
    const [about, unknown] = talk('ABOUT', 'RECTSTART 30,20');
    assert.match(about, /^name="[^"]+", version="[^"]+"$/);
    assert.match(unknown, /^UNKNOWN/);
  });

  it('tells its own stones from the opponent’s, in any order', () => {
    assert.deepEqual(talk('START 15', 'BOARD', ...THEIR_FOUR, ...OWN_FOUR, 'DONE'), ['OK', '4,3']);
    assert.deepEqual(talk('START 15', 'BOARD', ...THEIR_FOUR, 'DONE'), ['OK', '4,9']);
  });

  it('follows TURN and TAKEBACK', () => {
    const lines = ['YXBOARD', ...THEIR_FOUR.slice(0, 3), 'DONE', 'TURN 3,9'];
    const replies = talk('START 15', ...lines, 'TAKEBACK 4,9', 'TAKEBACK 3,9', 'TURN 4,9');
    assert.deepEqual(replies, ['OK', '4,9', 'OK', 'OK', '3,9']);
  });

  it('plays by the rule that INFO names', () => {
    const board = ['BOARD', ...OWN_FOUR, '5,3,1', ...THEIR_FOUR, 'DONE'];
    assert.equal(talk('START 15', 'INFO rule 0', ...board)[1], '4,3');
    assert.equal(talk('START 15', 'INFO rule 1', ...board)[1], '4,9');
    assert.notEqual(talk('START 15', 'INFO rule 4', 'BOARD', ...DOUBLE_THREE, 'DONE')[1], '7,3');
  });

  it('shows forbidden points under Renju alone', () => {
    const question = ['YXBOARD', ...DOUBLE_THREE, 'DONE', 'YXSHOWFORBID'];
    assert.equal(talk('START 15', 'INFO rule 4', ...question)[1], 'FORBID 0703.');
    assert.equal(talk('START 15', ...question)[1], 'FORBID .');
  });

  it('takes the size and the code for Renju as Yixin’s board sends them', () => {
    const question = ['yxboard', ...DOUBLE_THREE, 'done', 'yxshowforbid'];
    assert.deepEqual(talk('start 15 15', 'INFO rule 2', ...question), ['OK', 'FORBID 0703.']);
  });

  it('reports a proof with its length', () => {
    const session = new PbrainSession();
    const lines = ['START 15', 'BOARD', ...DOUBLE_THREE, 'DONE'];
    const replies = lines.flatMap((line) => session.receive(line, Infinity));
    assert.match(replies[1], /^MESSAGE Depth \d+ \| Eval \+M5 /);
  });

  const mistakes = {
    'a size that it does not play': ['START 21'],
    'a size that is no number': ['START big'],
    'a move before a start': ['TURN 7,7'],
    'a move off the board': ['START 15', 'TURN 15,0'],
    'a move on a stone': ['START 15', 'BEGIN', 'TURN 7,7'],
    'a move that is no point': ['START 15', 'TURN H8'],
    'a stone that is nobody’s': ['START 15', 'BOARD', '1,1,3', 'DONE'],
    'a take-back of nothing': ['START 15', 'TAKEBACK 1,1'],
    'a rule that it does not play': ['START 15', 'INFO rule 8', 'BEGIN'],
    'the continuous game': ['START 15', 'INFO rule 2', 'BEGIN'],
    'a question about a rule that it does not play': ['START 15', 'INFO rule 8', 'YXSHOWFORBID'],
    'a board that is not square': ['START 15 19'],
    'too little memory': ['START 15', 'INFO max_memory 1000', 'BEGIN'],
  };
  for (const [name, lines] of Object.entries(mistakes)) {
    it(`answers ${name} with one error, and goes on`, () => {
      const replies = talk(...lines, 'START 15');
      assert.equal(replies.filter((reply) => reply.startsWith('ERROR ')).length, 1);
      assert.equal(replies.at(-1), 'OK');
    });
  }
});

import assert from 'node:assert/strict';
import { setImmediate as turn } from 'node:timers/promises';
import { seatComputer } from '../../src/table/computer-seat';
import { giveHint } from '../../src/table/hint';
import { move, tableAgainst } from './pair';

/** A computer whose answers are the test's to give. */
function puppet() {
  const questions = [];
  const ask = (signal) => new Promise((answer) => questions.push({ signal, answer }));
  const computer = {
    decide: (_match, _seat, _level, signal) => ask(signal),
    analyse: (_position, _ms, signal) => ask(signal),
  };
  const answer = async (result) => {
    await turn();
    questions.at(-1).answer(result);
    await turn();
  };
  return { questions, answer, load: async () => computer };
}

describe("the computer's seat", () => {
  let table, computer;
  beforeEach(() => {
    table = tableAgainst({ kind: 'computer', level: 3 });
    computer = puppet();
    seatComputer(table, computer.load, () => 3);
  });
  const stones = () => table.match.round.position.moves.length;

  it('drops a thought that a take-back has made stale', async () => {
    table.act(move('h8'));
    await turn();
    table.act({ kind: 'offer', offer: 'take-back' });
    computer.questions[0].answer({ ok: true, value: move('i9') });
    await computer.answer({ ok: true, value: { kind: 'accept', offer: 'take-back' } });
    assert.deepEqual([computer.questions[0].signal.aborted, stones()], [true, 0]);
  });

  it('keeps the game through a crash and an illegal move, and tries again when asked', async () => {
    table.act(move('h8'));
    for (const [result, failure] of [
      [{ ok: false, error: 'crashed' }, 'crashed'],
      [{ ok: true, value: move('h8') }, 'illegal-move'],
    ]) {
      await computer.answer(result);
      assert.deepEqual(
        [table.troubles.get('engine').failure, table.stopwatch.running],
        [failure, false],
      );
      table.emit('retry');
    }
    await computer.answer({ ok: true, value: move('i9') });
    assert.deepEqual([stones(), table.troubles.size], [2, 0]);
  });

  it('hints at the stone that it would place itself in Swap2, and not at the strongest', async () => {
    const opening = tableAgainst({ kind: 'shared' }, { opening: 'swap2' });
    const [even, strongest] = [move('c3'), { best: move('h8').point }];
    await giveHint(opening, async () => ({
      decide: async () => ({ ok: true, value: even }),
      analyse: async () => ({ ok: true, value: strongest }),
    }));
    assert.deepEqual(opening.hint, even.point);
  });

  it('gives a hint that lasts until the next move, and none against a person', async () => {
    void giveHint(table, computer.load);
    await computer.answer({ ok: true, value: { best: { x: 7, y: 7 } } });
    assert.deepEqual(table.hint, { x: 7, y: 7 });
    table.act(move('a1'));
    assert.equal(table.hint, undefined);
    const networked = tableAgainst({ kind: 'fivechess', from: 'there' });
    await giveHint(networked, computer.load);
    assert.equal(networked.notice.about, 'no-hints');
  });
});

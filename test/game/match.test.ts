import assert from 'node:assert/strict';
import { actionFor, apply, attempt, scoreOf, startMatch } from '../../src/game/match';
import { cleanName } from '../../src/game/player-name';
import { parsePoint, pointName, pointsOf } from '../../src/game/point';
import { toAct } from '../../src/game/round';
import { DEFAULT_TERMS, makeTimeControl, parseTimeControl } from '../../src/game/terms';

function intentOf(word, argument, size) {
  if (word === 'choose') return { kind: word, choice: argument };
  if (argument) return { kind: word, offer: argument };
  return /\d/.test(word) ? { kind: 'move', point: parsePoint(word, size) } : { kind: word };
}

/** Steps such as `1 h8`, `2 offer draw` or `1 i9 +500`: the seat, what it does, and how long it took. */
function step(match, text) {
  const [doing, ms = 0] = text.split(' +');
  const [seat, word, argument] = doing.split(' ');
  const action = actionFor(match, intentOf(word, argument, match.terms.size));
  return apply(match, {
    number: match.events + 1,
    seat: seat === '1' ? 'first' : 'second',
    ms: Number(ms),
    ...action,
  });
}

function after(script, terms = {}) {
  return script.split(', ').reduce(
    (match, text) => {
      const next = step(match, text);
      assert.ok(next.ok, `${text}: ${next.error}`);
      return next.value;
    },
    startMatch({ ...DEFAULT_TERMS, ...terms }),
  );
}

const refusal = (match, text) => step(match, text).error;
const movesOf = ({ round, terms }) =>
  round.position.moves.map((move) => pointName(move, terms.size));
const scores = (match) => ['first', 'second', undefined].map((seat) => scoreOf(match, seat));
const WON = '1 a1, 2 a2, 1 b1, 2 b2, 1 c1, 2 c2, 1 d1, 2 d2, 1 e1';

describe('a match', () => {
  it('refuses a move out of turn, on a stone, or after the end', () => {
    assert.equal(refusal(after('1 h8'), '1 i9'), 'out-of-turn');
    assert.equal(refusal(after('1 h8'), '2 h8'), 'occupied');
    assert.equal(refusal(after(WON), '2 e2'), 'round-over');
  });

  it('scores a five, a resignation and a full board', () => {
    assert.deepEqual(scores(after(WON)), [1, 0, 0]);
    assert.deepEqual(scores(after('1 h8, 1 resign')), [0, 1, 0]);
    const isBlack = ({ x, y }) => (x + 2 * y) % 4 < 2;
    const [black, white] = [true, false].map((colour) =>
      pointsOf(12).filter((point) => isBlack(point) === colour),
    );
    const script = black.map(
      (point, i) => `1 ${pointName(point, 12)}, 2 ${pointName(white[i], 12)}`,
    );
    assert.deepEqual(scores(after(script.join(', '), { size: 12 })), [0, 0, 1]);
  });

  it('changes nothing for a late or repeated action', () => {
    const before = after('1 h8');
    const late = actionFor(before, intentOf('i9', undefined, 15));
    assert.equal(attempt(after('1 h8, 2 a1, 1 a2'), 'second', late).error, 'late');
    const resignation = actionFor(before, { kind: 'resign' });
    assert.ok(attempt(after('1 h8, 2 a1'), 'first', resignation).ok);
    assert.equal(
      attempt(after('1 h8, 1 offer draw, 2 accept draw'), 'first', resignation).error,
      'late',
    );
  });

  describe('a draw offer', () => {
    it('is made on either turn, and once accepted starts a round with the same colours', () => {
      for (const [seat, other, offeredBy] of [
        ['1', '2', 'first'],
        ['2', '1', 'second'],
      ]) {
        const match = after(`1 h8, ${seat} offer draw, ${other} accept draw`);
        assert.deepEqual(match.finished[0].outcome, { reason: 'agreement', offeredBy });
        assert.deepEqual([match.round.number, match.round.black, movesOf(match)], [2, 'first', []]);
      }
    });

    it('concedes under the house rule', () => {
      assert.deepEqual(
        scores(after('1 offer draw, 2 accept draw', { drawConcedes: true })),
        [0, 1, 0],
      );
    });

    it('cannot be accepted by its sender, and stands alone', () => {
      assert.equal(refusal(after('1 offer draw'), '1 accept draw'), 'late');
      assert.equal(refusal(after('1 h8, 2 i9, 1 offer draw'), '2 offer take-back'), 'offer-stands');
    });

    it("outlasts its sender's move, and is declined by the opponent's", () => {
      assert.equal(after('1 offer draw, 1 h8').offer.kind, 'draw');
      assert.equal(refusal(after('1 offer draw, 1 h8, 2 i9'), '2 accept draw'), 'late');
    });

    it('once declined, waits until its sender has moved', () => {
      assert.equal(
        refusal(after('1 h8, 1 offer draw, 2 decline draw, 2 i9'), '1 offer draw'),
        'offer-declined',
      );
      assert.ok(step(after('1 h8, 1 offer draw, 2 decline draw, 2 i9, 1 a1'), '1 offer draw').ok);
    });
  });

  it("takes back the asker's last move, and the reply if there is one", () => {
    assert.deepEqual(movesOf(after('1 h8, 2 i9, 2 offer take-back, 1 accept take-back')), ['H8']);
    const both = after('1 h8, 2 i9, 1 offer take-back, 2 accept take-back');
    assert.deepEqual([movesOf(both), toAct(both.round)], [[], 'first']);
    assert.ok(step(both, '1 i9').ok);
    assert.equal(refusal(after('1 h8'), '2 offer take-back'), 'nothing-to-take-back');
  });

  it('gives a rematch by consent, once the round is over', () => {
    assert.equal(refusal(after('1 h8'), '1 offer rematch'), 'round-not-over');
    assert.equal(after(`${WON}, 2 offer rematch, 1 accept rematch`).round.black, 'first');
    assert.equal(
      after(`${WON}, 2 offer rematch-swapped, 1 accept rematch-swapped`).round.black,
      'second',
    );
    assert.equal(after(`${WON}, 2 offer rematch, 1 offer rematch`).round.number, 2);
  });

  it('lets a declined rematch be asked for again once the opponent has asked', () => {
    const declined = `${WON}, 2 offer rematch, 1 decline rematch`;
    assert.equal(refusal(after(declined), '2 offer rematch'), 'rematch-declined');
    assert.ok(step(after(`${declined}, 1 offer rematch, 2 decline rematch`), '2 offer rematch').ok);
  });

  it('under Renju is drawn by two passes in a row', () => {
    assert.equal(after('1 h8, 2 pass, 1 a1, 2 pass', { rule: 'renju' }).round.outcome, undefined);
    assert.equal(after('1 h8, 2 pass, 1 pass', { rule: 'renju' }).round.outcome.reason, 'passes');
  });

  describe('with Swap2', () => {
    const swap2 = (script) => after(`1 h8, 1 i9, 1 g9${script}`, { opening: 'swap2' });
    const seats = ({ round }) => [round.black, toAct(round)];

    it('lets the second seat take either colour, and white moves next', () => {
      assert.equal(refusal(swap2(''), '2 a1'), 'must-choose');
      assert.deepEqual(seats(swap2(', 2 choose white')), ['first', 'second']);
      assert.deepEqual(seats(swap2(', 2 choose black')), ['second', 'first']);
    });

    it('or place two more and leave the choice to the opener', () => {
      const five = ', 2 choose place-two, 2 a1, 2 b1';
      assert.equal(refusal(swap2(five), '1 choose place-two'), 'no-choice');
      assert.deepEqual(seats(swap2(`${five}, 1 choose white`)), ['second', 'first']);
    });

    it('takes nothing back into the opening', () => {
      assert.equal(
        refusal(swap2(', 2 choose white, 2 a1'), '1 offer take-back'),
        'nothing-to-take-back',
      );
    });
  });

  describe('with a clock', () => {
    const timed = (script) => after(script, { clock: { initialMs: 60_000, incrementMs: 2000 } });

    it("starts each after its player's first move, and adds the increment", () => {
      const { clocks } = timed('1 h8 +99000, 2 i9 +99000, 2 offer draw +1000, 1 g7 +4000').round;
      assert.deepEqual(clocks.leftMs, { first: 57_000, second: 60_000 });
    });

    it('loses the round for whoever runs out, and for nobody else', () => {
      const match = timed('1 h8, 2 i9');
      assert.equal(refusal(match, '1 g7 +60000'), 'out-of-time');
      assert.equal(refusal(match, '1 flag +59999'), 'time-left');
      assert.equal(refusal(match, '2 flag +60000'), 'time-left');
      assert.deepEqual(step(match, '1 flag +60000').value.round.outcome, {
        reason: 'time',
        winner: 'second',
      });
    });
  });
});

describe('typed text', () => {
  it('gives a time control', () => {
    const typed = {
      '5+3': '5+3',
      ' 10 + 5 ': '10+5',
      '７＋２': '7+2',
      15: '15+0',
      '0,5+1': '0.5+1',
      '.5+2': '0.5+2',
      '5 3': '5+3',
      '5m+3s': '5+3',
      '5 min': '5+0',
      '5分钟＋3秒': '5+3',
    };
    for (const [text, clock] of Object.entries(typed))
      assert.equal(makeTimeControl(parseTimeControl(text)), clock);
    for (const text of ['', '0+5', '181+0', '5+181', '5+', 'five', '30s', '1:30', '1 min 30 sec'])
      assert.equal(parseTimeControl(text), undefined);
  });

  it('gives a name on one line', () => {
    assert.equal(cleanName('  Ann\n\u202eLee 👩‍💻 '), 'Ann Lee 👩‍💻');
    assert.equal(cleanName('😀'.repeat(99)), '😀'.repeat(40));
  });
});

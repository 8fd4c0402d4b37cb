import assert from 'node:assert/strict';
import { requestView } from '../../src/view/request-view';
import { stageView } from '../../src/view/stage-view';
import { statusView } from '../../src/view/status-view';
import { fakeClock, move, Pair, tableAgainst } from '../table/pair';

const setting = { preferences: { showForbidden: true }, addresses: () => [] };
const view = (table) => stageView(table, setting);
const status = (table, unread = 0, discreet = false) => statusView(table, unread, discreet).text;
const DRAW = { kind: 'offer', offer: 'draw' };

describe('what the user sees', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));
  afterEach(() => clock.uninstall());
  const seated = (terms = {}) => new Pair(terms).dial().settle();

  it('says "Your turn" exactly when the user is to act', () => {
    const pair = seated();
    const yours = () => [pair.host, pair.guest].map((table) => status(table).includes('Your turn'));
    assert.deepEqual(yours(), [true, false]);
    pair.play('h8');
    assert.deepEqual(yours(), [false, true]);
    clock.tick(4000);
    assert.deepEqual(yours(), [false, false]);
    assert.match(status(pair.guest), /Reconnecting/);
    assert.match(status(tableAgainst({ kind: 'shared' })), /Black to move/);
  });

  it('gives the result, the winning line and the score', () => {
    const { host, guest } = seated().play('a1 a2 b1 b2 c1 c2 d1 d2 e1');
    assert.deepEqual([view(host).headline, view(guest).headline], ['You won', 'You lost']);
    assert.deepEqual(view(guest).board.winningLines, [
      [
        { x: 0, y: 14 },
        { x: 4, y: 14 },
      ],
    ]);
    assert.deepEqual(
      view(guest).players.map(({ name, score }) => `${name} ${score}`),
      ['Ann 1', 'Bob 0'],
    );
  });

  it('keeps an agreed draw, and who offered it, in sight in the next round', () => {
    const pair = seated().play('h8');
    pair.guest.act(DRAW);
    pair.settle().host.act({ kind: 'accept', offer: 'draw' });
    assert.match(status(pair.host), /Draw · Your turn/);
    assert.deepEqual(view(pair.settle().play('h8').guest).details, [
      'Last round: Draw. Bob offered the draw.',
    ]);
  });

  it('names the house rule to both sides of an offer', () => {
    const pair = seated({ drawConcedes: true });
    pair.host.act(DRAW);
    pair.settle();
    for (const text of [
      view(pair.host).details[0],
      view(pair.guest).prompt.details[0],
      requestView(pair.guest).text,
    ]) {
      assert.match(text, /House rule/);
    }
  });

  it('names the moves that a take-back undoes', () => {
    const pair = seated().play('h8 i9');
    pair.host.act({ kind: 'offer', offer: 'take-back' });
    assert.equal(view(pair.settle().guest).prompt.text, 'Ann asks to take back H8 and I9.');
  });

  it("keeps another person's words out of notifications and the status bar", () => {
    const name = '[Your turn](command:x) $(bug)';
    const table = tableAgainst({ kind: 'guest', name, identity: 'B', port: 1 }, {}, 'second');
    table.submit('first', { intent: DRAW, answers: 0 });
    assert.equal(view(table).prompt.text, `${name} offers a draw.`);
    assert.doesNotMatch(requestView(table).text + status(table), /Your turn|command|bug/);
  });

  it('when discreet, tells a turn, a request and unread chat apart without a word', () => {
    const pair = seated();
    const texts = [
      status(pair.host, 0, true),
      status(pair.guest, 0, true),
      status(pair.guest, 2, true),
    ];
    pair.host.act(DRAW);
    texts.push(status(pair.settle().guest, 0, true));
    assert.equal(new Set(texts).size, 4);
    assert.doesNotMatch(texts.join().replace(/\$\(.*?\)/g, ''), /[a-z]/i);
  });

  it('says why six did not win, and marks and explains a foul', () => {
    const standard = seated({ rule: 'standard' }).play('a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1');
    assert.match(view(standard.guest).details[0], /exactly five/);
    const { host } = seated({ rule: 'renju' }).play('h8 a1 i8 a3 j9 a5 j10 a7');
    assert.deepEqual(
      view(host).board.marks.map(({ point }) => point),
      [move('j8').point],
    );
    host.act(move('j8'));
    assert.match(view(host).notice.text, /double three/);
  });

  it('shows the running clock in the status bar', () => {
    const { host } = seated({ clock: { initialMs: 180_000, incrementMs: 2000 } }).play('h8 i9');
    clock.tick(1250);
    assert.deepEqual(
      [status(host).endsWith('Your turn 2:59'), statusView(host, 0, false).staleInMs],
      [true, 750],
    );
  });
});

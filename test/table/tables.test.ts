import assert from 'node:assert/strict';
import { makeMessage } from '../../src/net/message';
import { watchFlags } from '../../src/table/flag-timer';
import { fakeClock, move, Pair, tableAgainst } from './pair';

const CLOCK = { clock: { initialMs: 10_000, incrementMs: 0 } };
const stones = (table) => table.match.round.position.moves.length;
const secondEvent = (seat, intent) => ({
  type: 'event',
  number: 2,
  seat,
  ms: 0,
  intent,
  answers: 1,
});

describe('two tables on one link', () => {
  let clock;
  beforeEach(() => void (clock = fakeClock()));
  afterEach(() => clock.uninstall());

  const seated = (terms = {}) => new Pair(terms).dial().settle();
  const wait = (pair, seconds) => {
    for (let i = 0; i < seconds; i++) {
      clock.tick(1000);
      pair.settle();
    }
  };

  it("draw the guest's stone at once, and lift it when the host refuses", () => {
    const pair = seated().play('h8');
    pair.guest.act(move('i9'));
    assert.deepEqual([stones(pair.guest), stones(pair.host)], [2, 1]);
    pair.host.act({ kind: 'resign' });
    pair.settle();
    assert.equal(stones(pair.guest), 1);
    assert.equal(pair.guest.notice.about, 'late');
  });

  it('refuse an illegal move from the wire, and play on', () => {
    const pair = seated();
    const send = (point, answers) => {
      pair.guestWire.write(
        makeMessage({ type: 'action', intent: { kind: 'move', point }, answers }),
      );
      return pair.settle().guest.notice.about;
    };
    assert.equal(send({ x: 0, y: 0 }, 0), 'out-of-turn');
    pair.play('h8');
    assert.equal(send({ x: 7, y: 7 }, 1), 'occupied');
    assert.equal(send({ x: 15, y: -1 }, 1), 'off-board');
    assert.equal(stones(pair.play('a1').host), 2);
  });

  it('make an even draw of offers that cross, also under the house rule', () => {
    const pair = seated({ drawConcedes: true }).play('h8');
    for (const table of [pair.host, pair.guest]) table.act({ kind: 'offer', offer: 'draw' });
    assert.deepEqual(pair.settle().guest.match.finished[0].outcome, { reason: 'agreement' });
  });

  it('deliver a move and a line that were on their way when the link broke, once', () => {
    const pair = seated().play('h8');
    pair.guest.act(move('i9'));
    pair.guest.say('still there?');
    pair.dial().settle().dial().settle();
    assert.equal(stones(pair.host), 2);
    assert.deepEqual(
      pair.host.chat.map(({ text }) => text),
      ['still there?'],
    );
  });

  it('give up on a link after four silent seconds, and refuse to play without one', () => {
    const { host } = seated();
    clock.tick(3999);
    assert.equal(host.inPlay, true);
    clock.tick(1);
    host.act(move('h8'));
    assert.deepEqual(
      [host.notice.about, stones(host), host.ending],
      ['opponent-away', 0, undefined],
    );
  });

  it('stop the clocks from the last heartbeat until the link is back, across a restart', () => {
    const pair = seated(CLOCK).play('h8 i9 g7');
    wait(pair, 3);
    clock.tick(60_000);
    pair.restart('host');
    pair.dial().settle();
    assert.equal(pair.guest.stopwatch.read(), 3000);
    assert.equal(pair.play('a1').host.match.round.clocks.leftMs.second, 7000);
  });

  it("let the guest's flag fall only once it is heard from after the deadline", () => {
    const pair = seated(CLOCK).play('h8 i9 g7');
    wait(pair, 9);
    clock.tick(3000);
    assert.equal(pair.host.match.round.outcome, undefined);
    assert.deepEqual(pair.settle().guest.match.round.outcome, { reason: 'time', winner: 'first' });
  });

  it("restore a host's lost moves from the guest", () => {
    const pair = seated().play('h8');
    const early = pair.journals.host;
    pair.play('i9 g7');
    pair.journals.host = early;
    pair.restart('host');
    assert.equal(stones(pair.dial().settle().host), 3);
  });

  it('take no longer log on trust while the host has been running', () => {
    const pair = seated().play('h8');
    pair.guest.log.add(secondEvent('first', { kind: 'resign' }));
    pair.dial().settle();
    assert.deepEqual(
      [pair.host.ending, pair.host.match.round.outcome],
      ['their-breach', undefined],
    );
  });

  it('take nothing in the name of a running guest on trust after a cut', () => {
    const pair = seated().play('h8');
    pair.host.log.add(secondEvent('second', { kind: 'resign' }));
    pair.dial().settle();
    assert.deepEqual(
      [pair.guest.ending, pair.guest.match.round.outcome],
      ['their-breach', undefined],
    );
  });

  it('charge nobody for a link that turns out to have been dead', () => {
    const offering = seated(CLOCK).play('h8 i9 g7');
    const moving = seated({ clock: { initialMs: 2000, incrementMs: 0 } }).play('h8 i9');
    clock.tick(3900);
    offering.host.act({ kind: 'offer', offer: 'draw' });
    moving.host.act(move('g7'));
    clock.tick(100);
    assert.equal(offering.dial().settle().guest.match.round.clocks.leftMs.second, 10_000);
    assert.equal(stones(moving.dial().settle().play('g7').guest), 3);
  });

  it('take Offer Draw for Accept while the offer is in sight', () => {
    const pair = seated({ drawConcedes: true });
    pair.host.act({ kind: 'offer', offer: 'draw' });
    pair.settle().guest.act({ kind: 'offer', offer: 'draw' });
    assert.equal(pair.settle().host.match.finished[0].outcome.winner, 'second');
  });

  it('end the match, and keep both logs, when they disagree', () => {
    const pair = seated().play('h8');
    pair.journals.guest = pair.journals.guest.replace('"x":7', '"x":3');
    pair.restart('guest');
    const { host, guest } = pair.dial().settle();
    assert.deepEqual([host.ending, guest.ending], ['diverged', 'diverged']);
    assert.deepEqual(
      [host, guest].map(({ match }) => match.round.position.moves[0].x),
      [7, 3],
    );
  });

  const breaches = {
    'a host that resigns for the guest': ['host', secondEvent('second', { kind: 'resign' })],
    'a host that moves twice': ['host', secondEvent('first', move('a1'))],
    'a host that speaks for the guest': [
      'host',
      { type: 'chat', seat: 'second', number: 1, text: 'I give up' },
    ],
    'a guest that speaks for the host': [
      'guest',
      { type: 'chat', seat: 'first', number: 1, text: 'I give up' },
    ],
    'a guest that numbers an event': ['guest', secondEvent('second', move('a1'))],
    'a guest that sends nonsense': ['guest', { type: 'nonsense' }],
  };
  for (const [name, [culprit, message]] of Object.entries(breaches)) {
    it(`drop ${name}, and say whose fault it was`, () => {
      const pair = seated().play('h8');
      const victim = culprit === 'host' ? pair.guest : pair.host;
      pair[`${culprit}Wire`].write(makeMessage(message));
      pair.settle();
      assert.deepEqual([victim.ending, pair[culprit].ending], ['their-breach', 'our-breach']);
      assert.equal(victim.log.entries.length, 1);
    });
  }

  it('slow a chatty user down, and drop a flood of chat', () => {
    const pair = seated();
    for (let i = 0; i < 25; i++) pair.guest.say(`line ${i}`);
    assert.deepEqual(
      [pair.guest.notice.about, pair.guest.draft.text],
      ['chat-too-fast', 'line 24'],
    );
    assert.equal(pair.settle().host.chat.length, 20);
    for (let number = 21; number < 500; number++) {
      pair.guestWire.write(makeMessage({ type: 'chat', seat: 'second', number, text: 'spam' }));
    }
    assert.deepEqual([pair.settle().host.ending, pair.host.chat.length], ['their-breach', 60]);
  });

  it('say goodbye on Exit, and not on a reload', () => {
    const [left, reloaded] = [seated(), seated()];
    left.host.close('exit');
    reloaded.host.close('suspended');
    assert.equal(left.settle().guest.ending, 'opponent-left');
    assert.deepEqual([reloaded.settle().guest.ending, reloaded.guest.inPlay], [undefined, false]);
  });

  it('on one board, let a flag fall on time and leave no timer behind', () => {
    const table = tableAgainst({ kind: 'shared' }, CLOCK);
    watchFlags(table);
    clock.tick(60_000);
    for (const name of ['h8', 'i9']) table.act(move(name));
    clock.tick(9999);
    assert.equal(table.match.round.outcome, undefined);
    clock.tick(1);
    assert.deepEqual(table.match.round.outcome, { reason: 'time', winner: 'second' });
    assert.equal(clock.countTimers(), 0);
    table.act({ kind: 'offer', offer: 'rematch-swapped' });
    assert.deepEqual([table.match.round.number, table.match.round.black], [2, 'second']);
  });
});

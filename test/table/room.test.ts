import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { dial } from '../../src/net/dial';
import { listen, nextFreePort, portOf } from '../../src/net/listen';
import { eventually } from '../e2e/harness/eventually';
import { accept, inPlay, LOOPBACK, movesIn, Office, play, until } from './office';
import { move } from './pair';

describe('two rooms over TCP', () => {
  let office, ann, bob;
  beforeEach(() => {
    office = new Office();
    [ann, bob] = [office.person('Ann'), office.person('Bob')];
  });
  afterEach(() => office.close());

  const failureOf = (room) => until(room, ({ stage }) => stage.failure);
  const journalOf = ({ directory }) =>
    join(directory, 'matches', readdirSync(join(directory, 'matches'))[0]);

  it('play a round, keep it, and on Exit free the port and leave no journal', async () => {
    const [host, guest] = await office.seat(ann, bob);
    const { port } = host;
    await play([host, guest], 'a1 a2 b1 b2 c1 c2 d1 d2 e1');
    guest.table.say('a secret');
    await until(host, ({ table }) => table.chat.length);
    host.exit();
    assert.equal(await nextFreePort(port - 1, LOOPBACK), port);
    assert.equal(await until(guest, ({ table }) => table.ending), 'opponent-left');
    for (const [person, user] of [
      [ann, 'black'],
      [bob, 'white'],
    ]) {
      const [round, ...more] = person.rounds;
      assert.deepEqual(
        [round.user, round.outcome, round.names, more],
        [user, { reason: 'five', winner: 'black' }, { black: 'Ann', white: 'Bob' }, []],
      );
      assert.deepEqual(person.around.journals.unfinished(), []);
      assert.doesNotMatch(person.log.join(), /secret/);
    }
  });

  it('leave no socket, server or timer after Exit, even in the middle of a redial', async () => {
    const open = () =>
      process.getActiveResourcesInfo().filter((kind) => /TCP|Timeout/.test(kind)).length;
    // The test runner has a timer of its own by the next turn, and the last test's sockets are gone.
    await eventually(() => assert.equal(open(), 1), 5000);
    const [old, guest] = await office.seat(ann, bob);
    const host = await ann.reload(old);
    assert.ok(open() > 1);
    for (const room of [guest, host]) room.exit();
    await eventually(() => assert.equal(open(), 1), 5000);
  });

  it('show the guest the terms while it waits, and tell it when it is declined', async () => {
    const host = await ann.host({ rule: 'renju' });
    const guest = await bob.join(host.port);
    assert.equal((await until(guest, ({ stage }) => stage.host)).terms.rule, 'renju');
    const request = await accept(host, 'decline');
    assert.deepEqual(
      [request.visitor.hello.name, request.from, request.playedBefore],
      ['Bob', LOOPBACK, false],
    );
    assert.equal(await failureOf(guest), 'declined');
  });

  it('stop asking about somebody who was declined three times', async () => {
    const host = await ann.host();
    for (let i = 0; i < 3; i++) await Promise.all([bob.join(host.port), accept(host, 'decline')]);
    assert.equal(await failureOf(await bob.join(host.port)), 'declined');
  });

  it('always accept by identity, and not by name', async () => {
    (await office.seat(ann, bob))[0].exit();
    const second = await ann.host();
    await bob.join(second.port);
    assert.equal((await accept(second, 'always')).playedBefore, true);
    second.exit();
    const third = await ann.host();
    const impostor = await office.person('Bob').join(third.port);
    assert.equal((await until(third, ({ stage }) => stage.request)).playedBefore, false);
    await inPlay(third, await bob.join(third.port));
    assert.equal(await failureOf(impostor), 'full');
  });

  for (const sides of [[0], [1], [0, 1]]) {
    it(`go on with the same stones, offer and chat after a reload of side ${sides.join(' and ')}`, async () => {
      const rooms = await office.seat(ann, bob);
      await play(rooms, 'h8 i9 g7');
      rooms[0].table.say('你好');
      rooms[0].table.act({ kind: 'offer', offer: 'draw' });
      await until(rooms[1], ({ table }) => table.match.offer);
      const before = rooms[1].table.log;
      for (const side of sides) rooms[side] = await [ann, bob][side].reload(rooms[side]);
      await inPlay(...sides.map((side) => rooms[side]));
      await inPlay(...rooms);
      for (const { table } of rooms)
        assert.deepEqual([table.match, table.chat], [before.match, before.chat]);
      await play(rooms, 'a1');
    });
  }

  it('in three windows of one installation, let the third take a seat from the first', async () => {
    const [first, second] = await office.seat(ann, ann);
    await play([first, second], 'h8 i9');
    const { ticket } = first;
    assert.equal(ann.around.journals.unfinished().length, 2);
    const third = await ann.resume(ticket, 'renewed');
    assert.equal(await until(first, ({ table }) => table.ending), 'taken');
    await inPlay(third);
    await inPlay(second);
    await play([third, second], 'g7 a1');
    assert.equal(ann.around.journals.claim(ticket, 'kept').error, 'gone');
    assert.deepEqual(ann.rounds, []);
  });

  it('let a guest that has been taken over stop dialling', async () => {
    const [host, first] = await office.seat(ann, bob, {
      clock: { initialMs: 60_000, incrementMs: 0 },
    });
    const second = await bob.resume(first.ticket, 'renewed');
    await until(first, ({ table }) => table.ending);
    await inPlay(second, host);
    await play([host, second], 'h8 i9 g7 a1');
    assert.deepEqual(
      bob.log.filter((line) => line.startsWith('Lost')),
      [],
    );
    assert.deepEqual(bob.around.journals.unfinished(second.table.seating.match), []);
  });

  it('point a lost guest who joins afresh to its own match', async () => {
    const [host, guest] = await office.seat(ann, bob);
    await play([host, guest], 'h8');
    guest.suspend();
    await until(host, ({ table }) => !table.inPlay);
    assert.equal(await failureOf(await bob.join(host.port)), 'seated');
  });

  it('hold the clock of a reloaded game on one board until the next move', async () => {
    const old = ann.window();
    old.playShared({ ...DEFAULT_TERMS, clock: { initialMs: 60_000, incrementMs: 0 } });
    for (const name of ['h8', 'i9']) old.table.act(move(name));
    const { table } = await ann.reload(old);
    assert.equal(table.stopwatch.running, false);
    table.act(move('g7'));
    assert.deepEqual([table.match.events, table.stopwatch.running], [3, true]);
  });

  it('move to another port while an old process holds the first, and take a typed address', async () => {
    const [old, guest] = await office.seat(ann, bob);
    await play([old, guest], 'h8');
    const { port, ticket } = old;
    old.suspend();
    const holder = (await listen(port, LOOPBACK)).value;
    office.onClose(() => holder.close());
    const host = await ann.resume(ticket);
    const { taken, instead } = await until(host, ({ table }) => table.troubles.get('port'));
    assert.equal(taken, port);
    guest.redial({ host: LOOPBACK, port: instead });
    await inPlay(host, guest);
    await play([host, guest], 'i9');
    assert.deepEqual([host.port, host.table.troubles.size], [instead, 0]);
  });

  it('answer "ended" to a guest who missed the Exit, but not while the match is only put aside', async () => {
    const [host, guest] = await office.seat(ann, bob);
    await play([host, guest], 'h8');
    const { port, ticket } = host;
    host.suspend();
    await ann.host({}, port);
    await new Promise((resolve) => (bob.log.push = (line) => line.endsWith('full') && resolve()));
    assert.equal(guest.table.ending, undefined);
    (await ann.resume(ticket)).exit();
    assert.equal(await until(guest, ({ table }) => table.ending), 'opponent-left');
    assert.deepEqual(
      [ann, bob].map(({ rounds }) => [rounds[0].outcome, rounds[0].moves.length]),
      [
        [null, 1],
        [null, 1],
      ],
    );
  });

  it('say that a journal is damaged, and mend it from the other end', async () => {
    const [old, guest] = await office.seat(ann, bob);
    await play([old, guest], 'h8 i9 g7 a1');
    const { ticket } = old;
    old.suspend();
    writeFileSync(
      journalOf(ann),
      readFileSync(journalOf(ann), 'utf8').replace('"number":3', '"nu\0\0\0'),
    );
    const host = await ann.resume(ticket);
    assert.deepEqual([movesIn(host), host.table.troubles.get('journal').line], [2, 4]);
    await inPlay(host);
    assert.equal(movesIn(host), 4);
  });

  it('keep the journal until its rounds are in the history', async () => {
    const [host, guest] = await office.seat(ann, bob);
    const { add } = ann.around.history;
    ann.around.history.add = () => assert.fail('The disk is full');
    await play([host, guest], 'a1 a2 b1 b2 c1 c2 d1 d2 e1');
    assert.ok(host.table.troubles.has('history'));
    const { ticket } = host;
    host.exit();
    ann.around.history.add = add;
    (await ann.resume(ticket)).exit();
    assert.deepEqual([ann.rounds.length, ann.around.journals.unfinished()], [1, []]);
  });

  it('tell a taken port from a refused connection and from a cancelled one', async () => {
    const server = (await listen(0, LOOPBACK)).value;
    const address = { host: LOOPBACK, port: portOf(server) };
    assert.equal((await listen(address.port, LOOPBACK)).error, 'port-taken');
    assert.ok((await nextFreePort(address.port - 1, LOOPBACK)) !== address.port);
    server.close();
    assert.equal((await dial(address, new AbortController().signal)).error.cause, 'refused');
    const cancelling = new AbortController();
    const dialling = dial(address, cancelling.signal);
    cancelling.abort();
    assert.equal((await dialling).error.cause, 'cancelled');
  });
});

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { makeGreeting } from '../../src/net/greeting';
import { listen, portOf } from '../../src/net/listen';
import { accept, LOOPBACK, movesIn, Office, until } from './office';
import { OldFiveChess } from './old-fivechess';
import { move } from './pair';

const DRAW = { kind: 'offer', offer: 'draw' };

describe('a FiveChess program', () => {
  let office, ann;
  beforeEach(() => {
    office = new Office();
    ann = office.person('Ann');
  });
  afterEach(() => office.close());

  const moved = (room, count) => until(room, () => movesIn(room) === count);
  const ending = (room) => until(room, ({ table }) => table?.ending);

  async function hosting(expecting = 'either') {
    const server = (await listen(0, LOOPBACK)).value;
    const [[socket], room] = await Promise.all([
      once(server, 'connection'),
      ann.join(portOf(server), expecting),
    ]);
    server.close();
    office.onClose(() => socket.destroy());
    return [room, new OldFiveChess(socket, 0)];
  }

  async function inPlay() {
    const [room, old] = await hosting();
    old.move(7, 7);
    await moved(room, 1);
    return [room, old];
  }

  it('as the guest plays a whole round, on its own terms, and the match ends there', async () => {
    const room = await ann.host({ rule: 'renju' });
    const old = new OldFiveChess(connect(room.port, LOOPBACK), 1);
    assert.equal((await accept(room)).visitor.kind, 'silent');
    for (const [x, name] of ['a15', 'b15', 'c15', 'd15'].entries()) {
      room.table.act(move(name));
      await old.hears(x + 1);
      old.send(9);
      old.move(x, 1);
      await moved(room, 2 * x + 2);
    }
    room.table.act(move('e15'));
    await old.closed;
    assert.deepEqual([old.heard, old.misreads], [[0, 1, 2, 3, 4].map((x) => `1 ${x},0 0`), 0]);
    assert.deepEqual(
      [room.table.ending, ann.rounds[0].outcome.winner],
      ['fivechess-done', 'black'],
    );
  });

  it('as the guest may offer a draw before it is seated', async () => {
    const room = await ann.host();
    const old = new OldFiveChess(connect(room.port, LOOPBACK), 1);
    old.send(2);
    await accept(room);
    await until(room, ({ table }) => table.match.offer);
    room.table.act({ kind: 'accept', offer: 'draw' });
    assert.deepEqual(await old.hears(1), ['3']);
  });

  it('as the host has its illegal moves refused, and is sent none', async () => {
    const [room, old] = await inPlay();
    old.move(0, 0);
    await until(room, ({ table }) => table.notice?.about === 'fivechess-refused');
    for (const name of ['h8', 'i9', 'a1']) room.table.act(move(name));
    for (const [x, y, colour] of [
      [7, 7, 0],
      [15, 0, 0],
      [-1, 0, 0],
      [1, 1, 1],
      [2, 2, 0],
    ])
      old.move(x, y, colour);
    await moved(room, 3);
    assert.deepEqual(room.table.match.round.position.moves.at(-1), { x: 2, y: 2 });
    assert.deepEqual(await old.hears(1), ['1 8,6 1']);
  });

  it('gets a 4 for Decline and for an offer that may not be repeated, and only the move for a move', async () => {
    const [room, old] = await inPlay();
    const offers = () => (old.send(2), until(room, ({ table }) => table.match.offer));
    await offers();
    room.table.act({ kind: 'decline', offer: 'draw' });
    old.send(2);
    await old.hears(2);
    room.table.act(move('a15'));
    old.move(1, 1);
    await offers();
    room.table.act(move('b15'));
    assert.deepEqual(await old.hears(4), ['4', '4', '1 0,0 1', '1 1,0 1']);
  });

  it('answers our offers, and is asked for nothing that it does not know', async () => {
    const [room, old] = await inPlay();
    room.table.act(DRAW);
    old.send(4);
    await until(room, ({ table }) => !table.match.offer);
    room.table.act(move('a15'));
    room.table.act({ kind: 'offer', offer: 'take-back' });
    assert.equal(room.table.notice.about, 'not-with-fivechess');
    room.table.act(DRAW);
    old.send(3);
    assert.equal(await ending(room), 'fivechess-done');
    assert.deepEqual([await old.hears(3), ann.rounds.length], [['2', '1 0,0 1', '2'], 1]);
  });

  it('is agreed with when the offers cross', async () => {
    const [room, old] = await inPlay();
    room.table.act(DRAW);
    old.send(2);
    assert.deepEqual(await old.hears(2), ['2', '3']);
  });

  it('leaves the round unfinished and kept when it hangs up', async () => {
    const [room, old] = await inPlay();
    old.socket.end();
    assert.equal(await ending(room), 'fivechess-gone');
    assert.equal(ann.rounds[0].outcome, null);
  });

  it('is dropped if it turns out to be an extension', async () => {
    const [room, old] = await inPlay();
    old.socket.write(makeGreeting());
    assert.equal(await ending(room), 'their-breach');
  });

  const impostors = {
    'a host that was found by discovery': ['extension', (old) => old.move(7, 7), 'not-gomoku'],
    'a host whose first move is white': ['either', (old) => old.move(7, 7, 1), 'not-gomoku'],
    'a web server': [
      'either',
      (old) => old.socket.end('HTTP/1.1 400 Bad Request\r\n\r\n'),
      'not-gomoku',
    ],
    'a newer extension': ['either', (old) => old.socket.write(makeGreeting(2)), 'they-are-newer'],
  };
  for (const [name, [expecting, answer, failure]] of Object.entries(impostors)) {
    it(`is not what ${name} is taken for`, async () => {
      const [room, old] = await hosting(expecting);
      answer(old);
      assert.equal(await until(room, ({ stage }) => stage.failure), failure);
    });
  }
});

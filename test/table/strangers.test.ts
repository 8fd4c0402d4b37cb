import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import * as tls from 'node:tls';
import { greet } from '../../src/net/dial';
import { makeGreeting } from '../../src/net/greeting';
import { nextFrame } from '../../src/net/handshake';
import { Link } from '../../src/net/link';
import { accept, inPlay, LOOPBACK, Office, play, until } from './office';

const NOISE = createHash('shake256', { outputLength: 1 << 22 })
  .update('noise')
  .digest();

describe('strangers at the port', () => {
  let office, ann, bob;
  beforeEach(() => {
    office = new Office();
    [ann, bob] = [office.person('Ann'), office.person('Bob')];
  });
  afterEach(() => office.close());

  function call(port) {
    const socket = connect(port, LOOPBACK).on('error', () => {});
    office.onClose(() => socket.destroy());
    return socket;
  }

  const closing = (socket) =>
    new Promise((resolve) =>
      socket
        .on('error', () => {})
        .on('close', resolve)
        .resume(),
    );

  /** Resolves once the host has hung up on every one of them. */
  function pester(port) {
    const sent = [
      'GET / HTTP/1.1\r\nHost: localhost\r\n\r\n',
      NOISE.subarray(0, 1000),
      makeGreeting().subarray(0, 72),
      makeGreeting(),
      Buffer.concat([makeGreeting(), NOISE.subarray(0, 1000)]),
      NOISE,
    ];
    const sockets = sent.map((bytes) => {
      const socket = call(port);
      socket.write(bytes);
      return socket;
    });
    const browser = tls.connect({ socket: call(port), rejectUnauthorized: false });
    return Promise.all(
      [...sockets, browser, withoutCertificate(port)].map(async (socket) => closing(await socket)),
    );
  }

  async function withoutCertificate(port) {
    const socket = call(port);
    socket.write(makeGreeting());
    await nextFrame(socket);
    return tls.connect({ socket, rejectUnauthorized: false });
  }

  /** A thousand connections that say nothing. Resolves when no more than 64 are left open. */
  async function crowd(port) {
    const closings = [];
    for (let i = 0; i < 1000; i++) {
      const socket = call(port);
      closings.push(closing(socket));
      await once(socket, 'connect');
    }
    await Promise.all(closings.slice(0, -64));
  }

  it('are hung up on, with no prompt while the host waits and no harm to a game in play', async () => {
    const waiting = await ann.host();
    const playing = await office.seat(ann, bob);
    let prompts = 0;
    waiting.on('change', () => waiting.stage.request && prompts++);
    await Promise.all([pester(waiting.port), pester(playing[0].port), play(playing, 'h8 i9 g7')]);
    await play(playing, 'a1');
    assert.equal(prompts, 0);
  });

  it('by the thousand do not keep a colleague out, or stop the game', async () => {
    const host = await ann.host();
    await crowd(host.port);
    await until(host, ({ stage }) => stage.request);
    const guest = await bob.join(host.port);
    await until(host, ({ stage }) => stage.request?.visitor.kind === 'named');
    await crowd(host.port);
    await accept(host);
    await inPlay(host, guest);
    await Promise.all([crowd(host.port), play([host, guest], 'h8 i9 g7 a1')]);
  });

  it('take their request with them when they hang up, or greet late', async () => {
    const host = await ann.host();
    for (const leave of [(socket) => socket.end(), (socket) => socket.write(makeGreeting())]) {
      const socket = call(host.port);
      assert.equal((await until(host, ({ stage }) => stage.request)).visitor.kind, 'silent');
      leave(socket);
      await until(host, ({ stage }) => !stage.request);
    }
  });

  it("cannot have a lost guest's seat, even knowing the match's id", async () => {
    const [host, old] = await office.seat(ann, bob);
    await play([host, old], 'h8');
    const { ticket } = old;
    old.suspend();
    await until(host, ({ table }) => !table.inPlay);
    const { value } = await greet(
      call(host.port),
      await office.person('Bob').identity(),
      'extension',
    );
    const answer = await new Promise((message) => {
      new Link(value.socket, { message, lost() {} }).send({
        type: 'hello',
        name: 'Bob',
        match: host.table.seating.match,
      });
    });
    assert.deepEqual(answer, { type: 'turned-away', reason: 'full' });
    await inPlay(await bob.resume(ticket), host);
  });

  it('of another version are told ours, and the host hears who must update', async () => {
    const host = await ann.host();
    const socket = call(host.port);
    socket.write(makeGreeting(2));
    assert.deepEqual(await nextFrame(socket), makeGreeting());
    assert.equal(await until(host, ({ stage }) => stage.mismatch), 'they-are-newer');
  });
});

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { dial } from '../../src/net/dial';
import { listen } from '../../src/net/listen';
import { Colleagues } from '../../src/store/colleagues';
import { loadIdentity } from '../../src/store/identity';
import { Journals } from '../../src/store/journals';
import { Room } from '../../src/table/room';
import { nameOf } from '../../src/view/player-words';
import { move } from './pair';

export const LOOPBACK = '127.0.0.1';

/** Resolves with the condition's value as soon as a change in the room makes it true. */
export function until(room, condition) {
  return new Promise((resolve) => {
    const check = () => {
      const value = condition(room);
      if (!value) return;
      room.off('change', check);
      resolve(value);
    };
    room.on('change', check);
    check();
  });
}

export function movesIn(room) {
  return room.table?.log.match.round.position.moves.length;
}

/** One person's storage and key. Each of its rooms stands for a window. */
class Installation {
  rounds = [];
  log = [];
  rooms = [];

  constructor(name, directory) {
    this.directory = directory;
    this.around = {
      journals: new Journals(join(directory, 'matches')),
      colleagues: new Colleagues(join(directory, 'colleagues')),
      history: { add: (round) => this.rounds.push(round) },
      nameOf,
      log: (line) => this.log.push(line),
      playerName: () => name,
      listenAddress: () => LOOPBACK,
      discovery: () => undefined,
      onDiscoverySwitched: () => ({ dispose() {} }),
    };
  }

  identity = () => loadIdentity(join(this.directory, 'identity.pem'));

  window() {
    this.rooms.push(new Room(this.around));
    return this.rooms.at(-1);
  }

  async host(terms = {}, port = 0) {
    const room = this.window();
    room.host(await this.identity(), (await listen(port, LOOPBACK)).value, {
      ...DEFAULT_TERMS,
      ...terms,
    });
    return room;
  }

  async join(port, expecting = 'either') {
    const room = this.window();
    const address = { host: LOOPBACK, port };
    const identity = await this.identity();
    room.join(
      identity,
      (await dial(address, new AbortController().signal)).value,
      address,
      expecting,
    );
    return room;
  }

  async resume(ticket, ticketIs = 'kept') {
    const room = this.window();
    assert.ok(await room.resume(this.around.journals.claim(ticket, ticketIs).value, this.identity));
    return room;
  }

  reload(room) {
    const { ticket } = room;
    room.suspend();
    return this.resume(ticket);
  }
}

/** Real rooms, with real sockets on loopback and real files in a folder of their own. */
export class Office {
  #directory = mkdtempSync(join(tmpdir(), 'gomoku-'));
  #people = [];
  #cleanups = [];

  person(name) {
    this.#people.push(new Installation(name, join(this.#directory, String(this.#people.length))));
    return this.#people.at(-1);
  }

  /** Two rooms with a match in play between them. */
  async seat(hostPerson, guestPerson, terms = {}) {
    const host = await hostPerson.host(terms);
    const guest = await guestPerson.join(host.port);
    await accept(host);
    await inPlay(host, guest);
    return [host, guest];
  }

  onClose(cleanup) {
    this.#cleanups.push(cleanup);
  }

  close() {
    for (const room of this.#people.flatMap(({ rooms }) => rooms)) room.suspend();
    for (const cleanup of this.#cleanups) cleanup();
    rmSync(this.#directory, { recursive: true });
  }
}

export async function accept(host, answer = 'accept') {
  const request = await until(host, ({ stage }) => stage.request);
  host.stage.answer(request.id, answer);
  return request;
}

export function inPlay(...rooms) {
  return Promise.all(rooms.map((room) => until(room, ({ table }) => table?.inPlay)));
}

/** Black is the first room. Each move has reached both before the next is made. */
export async function play(rooms, names) {
  for (const name of names.split(' ')) {
    const count = movesIn(rooms[0]);
    rooms[count % 2].table.act(move(name));
    await Promise.all(rooms.map((room) => until(room, () => movesIn(room) === count + 1)));
  }
}

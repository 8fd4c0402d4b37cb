import assert from 'node:assert/strict';
import { install } from '@sinonjs/fake-timers';
import { parsePoint } from '../../src/game/point';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { Link } from '../../src/net/link';
import { makeHeader, makeLine, newMatch, parseJournal } from '../../src/store/journal-format';
import { GuestSeat } from '../../src/table/guest-seat';
import { GuestTable } from '../../src/table/guest-table';
import { HostTable } from '../../src/table/host-table';
import { MemoryWire } from './memory-wire';

export const MATCH = '00000000-0000-4000-8000-000000000001';

export function fakeClock() {
  return install({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  });
}

export function move(name, size = 15) {
  return { kind: 'move', point: parsePoint(name, size) };
}

/** A table with no journal, whose opponent is the test's to seat. */
export function tableAgainst(opponent, terms = {}, seat = 'first') {
  const seating = {
    match: MATCH,
    terms: { ...DEFAULT_TERMS, ...terms },
    seat,
    name: 'Ann',
    opponent,
  };
  const table = new HostTable(newMatch(seating), { append() {} });
  table.resume();
  return table;
}

/** A host's table and a guest's, with their journals and the wire between them in memory. */
export class Pair {
  host;
  guest;
  hostWire;
  guestWire;
  journals;
  #seat;

  constructor(terms = {}) {
    const both = { match: MATCH, terms: { ...DEFAULT_TERMS, ...terms } };
    const guest = { kind: 'guest', name: 'Bob', identity: 'B', port: 1 };
    const host = { kind: 'host', name: 'Ann', identity: 'A', host: 'ann', port: 1 };
    this.journals = {
      host: makeHeader({ ...both, seat: 'first', name: 'Ann', opponent: guest }),
      guest: makeHeader({ ...both, seat: 'second', name: 'Bob', opponent: host }),
    };
    this.restart('host');
    this.restart('guest');
  }

  /** Kills one side without warning, and starts it from its journal. */
  restart(side) {
    const bytes = Buffer.from(this.journals[side]);
    const origin = this[side] ? 'journal' : 'new';
    this[`${side}Wire`]?.destroy();
    const parsed = parseJournal(bytes);
    assert.ok(parsed.ok && !parsed.value.damagedLine);
    this.journals[side] = bytes.toString('utf8', 0, parsed.value.goodBytes);
    const table = new (side === 'host' ? HostTable : GuestTable)(
      parsed.value.saved,
      {
        append: (line) => this[side] === table && (this.journals[side] += makeLine(line)),
      },
      origin,
    );
    this[side] = table;
    if (side === 'host') this.#seat = new GuestSeat(this.host, origin);
  }

  /** The guest gives up any old link and dials. The host may not know yet that the old one is dead. */
  dial() {
    this.guestWire?.destroy();
    [this.hostWire, this.guestWire] = MemoryWire.pair();
    const guest = this.guest;
    const link = new Link(this.guestWire, {
      message: ({ type }) => type === 'welcome' && guest.attach(link, () => {}),
      lost() {},
    });
    this.#seat.attach(new Link(this.hostWire, { message() {}, lost() {} }), () => {});
    return this;
  }

  settle() {
    this.hostWire.settle();
    return this;
  }

  /** Moves by name, each by whoever is to move, delivered before the next. */
  play(names) {
    for (const name of names.split(' ')) {
      const { round, terms } = this.host.match;
      const isHosts = (round.position.toMove === 'black') === (round.black === 'first');
      (isHosts ? this.host : this.guest).act(move(name, terms.size));
      this.settle();
    }
    return this;
  }
}

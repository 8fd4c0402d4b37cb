import assert from 'node:assert/strict';
import { between, seededRandom } from '../../src/engine/random';
import { RULES } from '../../src/game/five';
import { MatchLog } from '../../src/game/match-log';
import { fakeClock, Pair } from './pair';

const STEPS = 250;
const OFFERS = ['draw', 'take-back', 'rematch', 'rematch-swapped'];

function randomFrom(seed) {
  const random = seededRandom(seed);
  const below = (count) => between(random, 0, count - 1);
  return { below, of: (items) => items[below(items.length)] };
}

function randomTerms({ of }) {
  const rule = of(RULES);
  return {
    rule,
    size: rule === 'renju' ? 15 : of([9, 15, 20]),
    opening: of(['free', 'free', 'swap2']),
    clock: of([null, { initialMs: 3000, incrementMs: 1000 }]),
    drawConcedes: of([false, true]),
  };
}

/** Mostly moves, and mostly on two short rows, so that fives and taken points are both common. */
function randomIntent({ below, of }, { terms, offer, round }) {
  const roll = below(20);
  if (offer && roll < 10) return { kind: of(['accept', 'accept', 'decline']), offer: offer.kind };
  if (roll === 10)
    return of([{ kind: 'resign' }, { kind: 'pass' }, { kind: 'accept', offer: of(OFFERS) }]);
  if (roll === 11 || round.outcome) return { kind: 'offer', offer: of(OFFERS) };
  if (roll === 12 || round.phase.startsWith('choose')) {
    return { kind: 'choose', choice: of(['black', 'white', 'place-two']) };
  }
  if (roll === 13) return { kind: 'move', point: { x: below(24) - 2, y: below(24) - 2 } };
  const centre = terms.size >> 1;
  const { moves, toMove } = round.position;
  const x = moves.length === 0 ? centre : centre - 3 + below(6);
  return { kind: 'move', point: { x, y: toMove === 'black' ? centre : centre + 1 } };
}

/** One match, played through every misfortune. */
class Run {
  counts = { dials: 0, restarts: 0 };
  /** The longest log that both ends have held. */
  confirmed = [];
  /** The side whose journal lost its end, until the other has made that good. */
  forgetful;
  /** Lines that the guest has shown as sent, and that no crash has excused. */
  said = [];

  constructor(seed, clock) {
    this.random = randomFrom(seed);
    this.clock = clock;
    this.pair = new Pair(randomTerms(this.random)).dial();
  }

  step(number) {
    const { pair, clock, random } = this;
    const { below, of } = random;
    const roll = below(100);
    const table = of([pair.host, pair.guest]);
    const wire = of([pair.hostWire, pair.guestWire]);
    if (roll < 45) table.act(randomIntent(random, table.match));
    else if (roll < 50) this.say(table, `${number} 好`);
    else if (roll < 70) wire.deliver(1 + below(400));
    else if (roll < 92) pair.settle();
    else if (roll < 96) clock.tick(below(1500));
    else if (roll === 96) wire.destroy();
    else if (roll === 97) clock.tick(below(6000));
    else if (roll === 98) this.dial();
    else this.restart(of(['host', 'guest']));
    if (pair.guestWire.destroyed && below(4) === 0) this.dial();

    const logs = [pair.host, pair.guest].map(({ log }) => log.entries);
    const shared = Math.min(...logs.map(({ length }) => length));
    if (shared < this.confirmed.length) return;
    this.confirmed = logs[1].slice(0, shared);
    if (logs[1].length === shared) this.forgetful = undefined;
  }

  say(table, text) {
    table.say(text);
    if (table === this.pair.guest && table.chat.at(-1)?.text === text) this.said.push(text);
  }

  dial() {
    this.counts.dials++;
    this.pair.dial();
  }

  /** Half the time the power fails too, and the journal loses its end at any byte. */
  restart(side) {
    const { pair, random } = this;
    const text = pair.journals[side];
    if (random.below(2) === 0 && (this.forgetful ?? side) === side) {
      this.forgetful = side;
      pair.journals[side] = text.slice(
        0,
        Math.max(text.indexOf('\n') + 1, text.length - random.below(400)),
      );
    }
    if (side === 'guest') this.said = [];
    this.counts.restarts++;
    pair.restart(side);
  }

  check() {
    const { pair, confirmed } = this;
    const { host, guest } = pair.dial().settle();
    const { entries } = host.log;
    assert.deepEqual(
      [host.ending, guest.ending, host.inPlay, guest.inPlay],
      [undefined, undefined, true, true],
    );
    assert.deepEqual(guest.log.entries, entries, 'the logs differ');
    assert.deepEqual(entries.slice(0, confirmed.length), confirmed, 'a confirmed entry was lost');
    assert.deepEqual(guest.match, host.match, 'the guest shows a stone that was never played');
    const texts = host.chat.map(({ text }) => text);
    assert.equal(new Set(texts).size, texts.length, 'a chat line was doubled');
    assert.deepEqual(
      this.said.filter((text) => !texts.includes(text)),
      [],
      'a chat line was lost',
    );
    const replayed = new MatchLog(host.match.terms);
    assert.deepEqual(
      entries.filter((entry) => replayed.add(entry)),
      [],
    );
    for (const side of ['host', 'guest']) {
      pair.restart(side);
      assert.deepEqual(pair[side].match, replayed.match, `the ${side}'s journal differs`);
    }
    return { ...this.counts, events: host.match.events, rounds: host.match.finished.length };
  }
}

/** Throws at the first run that ends badly. Otherwise it counts what happened in all of them. */
export function simulate(runs, firstSeed = 0) {
  const totals = { events: 0, rounds: 0, dials: 0, restarts: 0 };
  const clock = fakeClock();
  let seed = firstSeed;
  try {
    for (; seed < firstSeed + runs; seed++) {
      clock.reset();
      const run = new Run(seed, clock);
      for (let step = 0; step < STEPS; step++) run.step(step);
      for (const [name, count] of Object.entries(run.check())) totals[name] += count;
    }
    return totals;
  } catch (error) {
    throw new Error(`The run with seed ${seed} failed`, { cause: error });
  } finally {
    clock.uninstall();
  }
}

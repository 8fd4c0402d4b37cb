import assert from 'node:assert/strict';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { makeAdvert, parseAdverts } from '../../src/net/advert';
import { Crowd } from '../../src/net/crowd';
import { Link } from '../../src/net/link';
import { makeMessage } from '../../src/net/message';
import { MemoryWire } from '../table/memory-wire';
import { fakeClock } from '../table/pair';

describe('a link', () => {
  const heartbeat = makeMessage({ type: 'heartbeat' });
  let clock, ours, theirs, link, losses;
  beforeEach(() => {
    clock = fakeClock();
    [ours, theirs] = MemoryWire.pair();
    losses = [];
    link = new Link(ours, { message() {}, lost: (loss) => losses.push(loss) });
  });
  afterEach(() => clock.uninstall());

  it('reads a flood no faster than its allowance', () => {
    theirs.write(Buffer.concat(Array(3000).fill(heartbeat)));
    theirs.deliver();
    assert.equal(ours.paused, true);
    clock.tick(1000);
    assert.deepEqual([ours.paused, losses], [false, []]);
  });

  it('gives up on a peer that does not read', () => {
    ours.write(Buffer.alloc(17 * 1024 * 1024));
    clock.tick(1000);
    assert.deepEqual(losses, ['not-reading']);
  });

  it('closes with its last word, and leaves no timer', () => {
    link.close({ type: 'bye', reason: 'exit' });
    assert.deepEqual(ours.inFlight, makeMessage({ type: 'bye', reason: 'exit' }));
    clock.tick(1000);
    assert.deepEqual([ours.destroyed, clock.countTimers(), losses], [true, 0, []]);
  });
});

describe('a full crowd', () => {
  it('drops the oldest from the busiest address', () => {
    const crowd = new Crowd(3);
    const members = ['colleague', 'stranger', 'stranger', 'stranger'].map((from) => ({ from }));
    const dropped = members.map((member) => members.indexOf(crowd.add(member)));
    assert.deepEqual(dropped, [-1, -1, -1, 1]);
  });
});

describe('an advert', () => {
  const advert = { id: 'abc', port: 15155, notice: { name: '李 a=b', terms: DEFAULT_TERMS } };

  it('reads back the same, and is withdrawn by a time to live of zero', () => {
    assert.deepEqual(parseAdverts(makeAdvert(advert, '10.0.0.1')), [{ advert, withdrawn: false }]);
    assert.equal(parseAdverts(makeAdvert(advert, '10.0.0.1', 0))[0].withdrawn, true);
  });

  it('is ignored if its terms make no sense', () => {
    const notice = { name: 'x', terms: { ...DEFAULT_TERMS, size: 9999 } };
    assert.deepEqual(parseAdverts(makeAdvert({ ...advert, notice }, '10.0.0.1')), []);
  });
});

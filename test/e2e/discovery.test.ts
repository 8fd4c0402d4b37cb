import assert from 'node:assert/strict';
import { inPrivateNetwork, Lan } from './harness';
import { DiscoveryPeer } from './discovery-driver';

describe('discovery, with no default route', () => {
  let lans, seeker;

  beforeEach(async function () {
    if (!inPrivateNetwork) this.skip();
    lans = [new Lan(), new Lan()];
    seeker = await lans[0].addMachine();
  });
  afterEach(() => lans?.splice(0).forEach((lan) => lan.close()));

  it('finds a host on each of two adapters, and loses one that leaves and one that vanishes', async () => {
    seeker.addAdapter(lans[1], 'eth1');
    const machines = [await lans[0].addMachine(), await lans[1].addMachine()];
    const [browser, a, b] = await Promise.all(
      [seeker, ...machines].map((machine) => DiscoveryPeer.start(machine)),
    );
    a.advertise(['a']);
    browser.browse();
    b.advertise(['b']);
    assert.deepEqual((await browser.finds(2)).sort(), [
      `a@${machines[0].address}`,
      `b@${machines[1].address}`,
    ]);
    a.stop();
    assert.deepEqual(await browser.finds(1), [`b@${machines[1].address}`]);
    machines[1].adapter.partition();
    await browser.finds(0);
  });

  it('lists a host that is also on the VPN once, by its real adapter', async () => {
    const host = await lans[0].addMachine();
    for (const machine of [seeker, host]) machine.addAdapter(lans[1], 'tun0');
    const [browser, advertiser] = await Promise.all(
      [seeker, host].map((machine) => DiscoveryPeer.start(machine)),
    );
    advertiser.advertise(['a']);
    browser.browse();
    assert.deepEqual(await browser.finds(1), [`a@${host.address}`]);
  });

  it('finds a hundred hosts', async () => {
    const [browser, crowd] = await Promise.all(
      [seeker, await lans[0].addMachine()].map((machine) => DiscoveryPeer.start(machine)),
    );
    crowd.advertise(Array.from({ length: 100 }, (_, i) => `host-${i}`));
    browser.browse();
    assert.equal(new Set(await browser.finds(100)).size, 100);
  });
});

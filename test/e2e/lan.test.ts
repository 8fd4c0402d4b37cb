import assert from 'node:assert/strict';
import { Editor, inPrivateNetwork, Lan } from './harness';
import { asOneStory, newGame, play, press, say, sees, shot } from './steps';

describe('two machines on a LAN', () => {
  let lan, machines, ann, bob;
  asOneStory(() => [ann, bob]);

  before(async function () {
    if (!inPrivateNetwork) this.skip();
    lan = new Lan();
    machines = { ann: await lan.addMachine(), bob: await lan.addMachine() };
    machines.ann.addAdapter(new Lan(), 'tun0');
    const editors = await Promise.all([
      Editor.start({ machine: machines.ann, settings: { 'gomoku.playerName': 'Ann $(bug)' } }),
      Editor.start({ machine: machines.bob, settings: { 'gomoku.playerName': 'Bob' } }),
    ]);
    [ann, bob] = await Promise.all(editors.map((editor) => editor.openWindow()));
  });
  after(async () => {
    await Promise.all([ann, bob].map((window) => window?.editor.close()));
    lan?.close();
  });

  const both = (step) => Promise.all([ann, bob].map(step));
  const cutOff = () => both((window) => window.waitForStatus('Reconnecting'));
  async function goOn(points) {
    await Promise.all([ann.waitForStatus('Your turn'), bob.waitForStatus("Opponent's turn")]);
    await play([ann, bob], points);
  }

  it('find each other with nothing typed, even when both chose Host', async () => {
    await newGame(bob);
    await newGame(ann, 'Host a game');
    await ann.enter();
    const row = bob.rows.filter({ hasText: 'Join Ann' });
    await row.waitFor();
    assert.equal(await row.locator('.codicon-bug').count(), 0);
    await shot(bob, 'found');
    await sees(ann, 'VPN (tun0)');
    await bob.pick('Host a game');
    await bob.enter();
    await sees(ann, 'Bob');
    await shot(ann, 'lobby');
    await press(bob, /Join instead/);
    await press(ann, 'Accept');
    await goOn('H8 A1');
  });

  it('go on after a silent partition, with the move that it swallowed', async () => {
    await say(bob, 'Still here');
    await sees(ann, 'Still here');
    await play([ann, bob], 'B14');
    machines.bob.adapter.partition();
    await bob.board.click('A3');
    await cutOff();
    await Promise.all([shot(ann, 'host-cut-off'), shot(bob, 'guest-cut-off')]);
    machines.bob.adapter.heal();
    await ann.board.waitFor('A3', 'white');
  });

  it("go on after the host's address changes", async () => {
    await goOn('I8');
    machines.ann.adapter.changeAddress();
    await play([bob, ann], 'A5');
  });

  it('go on after both reload, with the offer that stood', async () => {
    await press(bob, 'Offer Draw');
    await sees(ann, 'Bob offers a draw');
    await both((window) => window.reload());
    await press(ann, 'Decline');
    await sees(bob, 'Your draw offer was declined');
    await goOn('J8 A7');
  });

  it('go on after a killed extension host and a restart, and finish', async () => {
    await ann.killExtensionHost();
    await bob.editor.restart();
    bob = await bob.editor.openWindow(bob.folder);
    await both((window) => window.status.click());
    await goOn('K8 A9 L8');
    await Promise.all([ann.waitForStatus('You won'), bob.waitForStatus('You lost')]);
    await sees(bob, 'Still here');
    assert.equal(Object.keys(await bob.board.stones()).length, 11);
    await shot(ann, 'finished-after-all');
  });

  it('can be always accepted, until the host undoes that', async () => {
    async function hostAgain() {
      await newGame(ann, 'Host a game');
      await ann.enter();
      await newGame(bob, 'Join Ann');
    }
    await hostAgain();
    await press(ann, 'Always Accept');
    await ann.waitForStatus('Your turn');
    await hostAgain();
    await bob.waitForStatus("Opponent's turn");
    await ann.runCommand('Gomoku: Stop Always Accepting a Colleague');
    await ann.pick('Bob');
    await hostAgain();
    await sees(ann, 'You have played each other before');
  });

  it('name the firewall when a connection times out, and know an unknown name', async () => {
    machines.ann.adapter.partition();
    await newGame(bob, 'Join by address');
    await bob.enter(machines.ann.address);
    await bob.notification('firewall');
    await newGame(bob, 'Join by address');
    await bob.enter('nobody.invalid');
    await bob.notification('No machine of that name');
    await sees(ann, 'Multicast');
    await Promise.all([shot(ann, 'lonely'), shot(bob, 'failures')]);
  });
});

import { setTimeout as sleep } from 'node:timers/promises';
import { DiscoveryPeer } from '../test/e2e/discovery-driver';
import { Editor, type EditorWindow, Lan } from '../test/e2e/harness';
import { newGame, press } from '../test/e2e/steps';
import { type Measurement, median, ms, repeated, timed } from './measurement';

/** Two editors in two network namespaces. The times include driving them, so they err long. */
export async function measureLan(): Promise<Measurement[]> {
  const lan = new Lan();
  const machines = [await lan.addMachine(), await lan.addMachine()];
  const editors = await Promise.all(
    machines.map((machine, i) =>
      Editor.start({ machine, settings: { 'gomoku.playerName': ['Host', 'Guest'][i] } }),
    ),
  );
  try {
    const [host, guest] = await Promise.all(editors.map((editor) => editor.openWindow()));
    for (const window of [host, guest]) await window.runCommand('View: Close All Editors');
    const start = await timed(async () => {
      await newGame(host, 'Host a game');
      await host.enter();
      await newGame(guest, 'Join Host');
      await press(host, 'Accept');
      await host.waitForStatus('Your turn');
    });

    const resumes = [];
    for (const breakMs of [4300, 5100, 6500, 7900, 9700]) {
      machines[1].adapter.partition();
      await sleep(breakMs);
      await host.waitForStatus('Reconnecting');
      machines[1].adapter.heal();
      resumes.push(await timed(() => waitForText(host, '.statusbar', 'Your turn')));
    }

    const crowd = await DiscoveryPeer.start(await lan.addMachine());
    const finding = async (count: number): Promise<number> => {
      crowd.stop();
      crowd.advertise(Array.from({ length: count }, (_, i) => `crowd-${count}-${i}`));
      return median(await repeated(() => timeList(guest, count)));
    };
    return [
      ms('Two colleagues start their first game, by script', start),
      ms('Play resumes after a break of 4 to 10 s, worst of 5', Math.max(...resumes)),
      ms('A waiting host appears in New Game', await finding(1)),
      ms('100 waiting hosts appear in New Game', await finding(100)),
    ];
  } finally {
    await Promise.all(editors.map((editor) => editor.close()));
    lan.close();
  }
}

/** Checked at every frame, where a locator would back off to half a second. */
async function waitForText(window: EditorWindow, selector: string, text: string): Promise<void> {
  await window.page.waitForFunction(
    ([where, what]) => document.querySelector(where)?.textContent?.includes(what),
    [selector, text],
  );
}

async function timeList(window: EditorWindow, hosts: number): Promise<number> {
  const fixedRows = 5;
  await newGame(window);
  const time = await timed(() =>
    window.page.waitForFunction(
      (rows) => document.querySelector(`.quick-input-list [aria-setsize="${rows}"]`),
      hosts + fixedRows,
    ),
  );
  await window.page.keyboard.press('Escape');
  return time;
}

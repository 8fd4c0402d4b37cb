import type { EditorWindow } from '../test/e2e/harness';
import { newGame, press } from '../test/e2e/steps';
import { type Measurement, ms, timed } from './measurement';
import { report } from './probe/report';

const MOVES = 8;

/** Needs a window with the probe, in which the computer has not played yet. */
export async function measureComputer(window: EditorWindow): Promise<Measurement[]> {
  await newGame(window, 'Play the computer', 'Club', 'Black');
  await window.board.grid.waitFor();
  const before = await report(window);
  await window.runCommand('Probe: Watch Stalls');
  const answers = [];
  for (let move = 1; move <= MOVES; move++) {
    await press(window, 'Hint');
    await window.board.frame.getByRole('gridcell', { name: /hint/ }).click();
    const answered = window.board.frame.locator('body').evaluate(async (body, stones) => {
      while (body.querySelectorAll('[role=gridcell]:not([aria-label*=empty])').length < stones) {
        if (body.querySelector('h1')?.textContent === 'You won') return;
        await new Promise(requestAnimationFrame);
      }
    }, 2 * move);
    answers.push(await timed(() => answered));
    if (await window.board.button('Rematch').isVisible()) break;
  }
  const after = await report(window);
  await window.runCommand('View: Close All Editors');
  return [
    ms(`The default level answers, worst of ${answers.length}`, Math.max(...answers)),
    ms('Longest stall of the extension host meanwhile', after.stallMs),
    {
      what: 'Resident memory that the computer adds',
      value: (after.rss - before.rss) / 2 ** 20,
      unit: 'MB',
    },
  ];
}

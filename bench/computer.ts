import type { EditorWindow } from '../test/e2e/harness';
import { newGame, play, press } from '../test/e2e/steps';
import { type Measurement, ms, timed } from './measurement';
import { report } from './probe/report';

const MOVES = 8;

/** Needs a window with the probe, in which the computer has not played yet. */
export async function measureComputer(window: EditorWindow): Promise<Measurement[]> {
  const stallWithout = await stallOnOneBoard(window);
  await newGame(window, 'Play the computer', 'Club', 'Black');
  await window.waitForStatus('Your turn');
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
    ms('The same on one board, with no computer', stallWithout),
    {
      what: 'Resident memory that the computer adds',
      value: (after.rss - before.rss) / 2 ** 20,
      unit: 'MB',
    },
  ];
}

/** What VS Code and the board cost by themselves, over a round of about as many clicks. */
async function stallOnOneBoard(window: EditorWindow): Promise<number> {
  await newGame(window, 'Two players, one board');
  await window.board.grid.waitFor();
  await window.runCommand('Probe: Watch Stalls');
  await play([window], 'C3 C5 E3 E5 G3 G5 H8 A1 I8 A2 J8 A3 K8 A4 L8');
  return (await report(window)).stallMs;
}

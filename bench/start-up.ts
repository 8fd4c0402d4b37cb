import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Board, Editor, type EditorWindow, productVsix } from '../test/e2e/harness';
import { type Measurement, median, ms, ratio } from './measurement';
import { PROBE, report } from './probe/report';
import { buildRelay, RELAY } from './relay/build';

const REPEATS = 15;
/** A new window goes on working for a while after it is usable. */
const SETTLE_MS = 4000;

/** Milliseconds until the board is there. The bare extension has no list, so only one click. */
interface Opening {
  firstClick: number;
  lastClick: number;
}

/** Every time is taken in a new extension host, which has run no command yet. */
export async function measureStartUp(): Promise<Measurement[]> {
  const vsix = await productVsix();
  const editor = await Editor.start({ extensions: [vsix, await buildRelay(), PROBE] });
  try {
    const window = await editor.openWindow();
    await window.page.addInitScript(noteWhenGridAppears);
    const bare: Opening[] = [];
    const product: Opening[] = [];
    const activation = [];
    // The first webview of a browser profile installs VS Code's service worker.
    await timeBoard(window, 'Relay: Open Board', window.boardOf(RELAY));
    for (let i = 0; i < REPEATS; i++) {
      bare.push(await timeBoard(window, 'Relay: Open Board', window.boardOf(RELAY)));
      product.push(await timeBoard(window, 'Gomoku: New Game', window.board));
      await window.runCommand('Gomoku: Exit');
      activation.push((await report(window)).activationMs);
    }
    const since = (click: keyof Opening): [number[], number[]] => [
      product.map((time) => time[click]),
      bare.map((time) => time[click]),
    ];
    return [
      ratio('New Game to a playable board, cold', ...since('firstClick')),
      ratio('The same, from the choice in the list', ...since('lastClick')),
      ms('Loading and activating, with no game', median(activation)),
      { what: 'The VSIX', value: statSync(vsix).size / 1024, unit: 'KB' },
    ];
  } finally {
    await editor.close();
  }
}

/** Runs in every frame. It polls, because VS Code swaps the document of a webview's frame. */
function noteWhenGridAppears(): void {
  if (frameElement?.id !== 'pending-frame') return;
  const timer = setInterval(() => {
    const grid = document.querySelector<HTMLElement>('[role=grid]');
    if (!grid) return;
    grid.dataset.at = String(performance.timeOrigin + performance.now());
    clearInterval(timer);
  }, 2);
}

/** From the click in the palette. New Game's list is answered from inside the page, at once. */
async function timeBoard(window: EditorWindow, command: string, board: Board): Promise<Opening> {
  await window.openFolder();
  await window.runCommand('View: Close All Editors');
  await sleep(SETTLE_MS);
  const watch = await window.page.evaluateHandle(() => {
    const list = document.querySelector('.quick-input-list')!;
    new MutationObserver((_, observer) => {
      const rows = [...list.querySelectorAll<HTMLElement>('.monaco-list-row')];
      const row = rows.find(({ textContent }) => textContent?.includes('Two players'));
      if (!row) return;
      observer.disconnect();
      setTimeout(() => row.click());
    }).observe(list, { childList: true, subtree: true });
    const clicks: number[] = [];
    addEventListener('click', () => clicks.push(performance.timeOrigin + performance.now()), true);
    return clicks;
  });
  await window.runCommand(command);
  // Looking for the board while it loads would take the processor from it.
  await sleep(SETTLE_MS / 2);
  const shown = Number(await board.frame.locator('[data-at]').getAttribute('data-at'));
  const clicks = await watch.jsonValue();
  return { firstClick: shown - clicks[0], lastClick: shown - clicks.at(-1)! };
}

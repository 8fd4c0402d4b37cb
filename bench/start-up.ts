import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Board, Editor, type EditorWindow, productVsix } from '../test/e2e/harness';
import { type Measurement, median, ms, ratio } from './measurement';
import { buildRelay, RELAY } from './relay/build';

const REPEATS = 7;
/** A new window goes on working for a while after it is usable. */
const SETTLE_MS = 4000;

/** Every time is taken in a new extension host, which has run no command yet. */
export async function measureStartUp(): Promise<Measurement[]> {
  const vsix = await productVsix();
  const editor = await Editor.start({ extensions: [vsix, await buildRelay()] });
  try {
    const window = await editor.openWindow();
    await window.page.addInitScript(noteWhenGridAppears);
    const times = { product: [] as number[], bare: [] as number[], activation: [] as number[] };
    // The first webview of a browser profile installs VS Code's service worker.
    await timeBoard(window, 'Relay: Open Board', window.boardOf(RELAY));
    for (let i = 0; i < REPEATS; i++) {
      times.bare.push(await timeBoard(window, 'Relay: Open Board', window.boardOf(RELAY)));
      times.product.push(await timeBoard(window, 'Gomoku: New Game', window.board));
      await window.runCommand('Gomoku: Exit');
      times.activation.push(await activationTime(window));
    }
    return [
      ratio('New Game to a playable board, cold', times.product, times.bare),
      ms('Loading and activating, with no game', median(times.activation)),
      { what: 'The VSIX', value: statSync(vsix).size / 1024, unit: 'KB' },
    ];
  } finally {
    await editor.close();
  }
}

/** Runs in every frame. */
function noteWhenGridAppears(): void {
  if (window === top) return;
  new MutationObserver((_, observer) => {
    const grid = document.querySelector<HTMLElement>('[role=grid]');
    if (!grid) return;
    grid.dataset.at = String(performance.timeOrigin + performance.now());
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/** From the click in the palette. New Game's list is answered from inside the page, at once. */
async function timeBoard(window: EditorWindow, command: string, board: Board): Promise<number> {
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
    return {
      clicked: new Promise<number>((resolve) =>
        addEventListener('click', () => resolve(performance.timeOrigin + performance.now()), {
          capture: true,
        }),
      ),
    };
  });
  await window.runCommand(command);
  // Looking for the board while it loads would take the processor from it.
  await sleep(SETTLE_MS / 2);
  return (
    Number(await board.grid.getAttribute('data-at')) -
    (await watch.evaluate(({ clicked }) => clicked))
  );
}

/** As VS Code itself reports it. */
async function activationTime(window: EditorWindow): Promise<number> {
  await window.runCommand('Developer: Show Running Extensions');
  const row = window.page.locator('.runtime-extensions-editor .monaco-list-row', {
    hasText: 'Gomoku',
  });
  return Number(/(\d+)ms/.exec(await row.locator('.activation-time').innerText())![1]);
}

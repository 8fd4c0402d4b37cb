import { type Board, Editor, type EditorWindow, productVsix } from '../test/e2e/harness';
import { PROBE } from './probe/report';
import { buildRelay, RELAY } from './relay/build';

const MOVES = 200;
const RELAY_PORT = '15156';

/** Milliseconds from a click in one window to the change in the other's DOM. */
export interface ClickTimes {
  relay: number[];
  product: number[];
}

export type Pair<T> = [host: T, guest: T];

/** Lends two windows of separate editors, each with the product, the relay and the probe. */
export async function withTwoWindows<T>(
  use: (windows: Pair<EditorWindow>) => Promise<T>,
): Promise<T> {
  const options = {
    extensions: [await productVsix(), await buildRelay(), PROBE],
    settings: { 'gomoku.discovery': false },
  };
  const editors = await Promise.all([Editor.start(options), Editor.start(options)]);
  try {
    return await use(await Promise.all([editors[0].openWindow(), editors[1].openWindow()]));
  } finally {
    await Promise.all(editors.map((editor) => editor.close()));
  }
}

/** Starts a relay between the windows, with its board beside the game's. */
export async function connectRelay([host, guest]: Pair<EditorWindow>): Promise<void> {
  await host.runCommand('Relay: Host');
  await host.enter(RELAY_PORT);
  await guest.runCommand('Relay: Join');
  await guest.enter(RELAY_PORT);
  for (const window of [host, guest]) await window.boardOf(RELAY).grid.waitFor();
}

/** Plays the same 200 moves through both, click for click. The game's board must be empty. */
export async function timeRound([host, guest]: Pair<EditorWindow>): Promise<ClickTimes> {
  const boards = {
    relay: [host.boardOf(RELAY), guest.boardOf(RELAY)],
    product: [host.board, guest.board],
  };
  const samples: ClickTimes = { relay: [], product: [] };
  for (const [turn, point] of movesWithoutFive().entries()) {
    // Each goes first equally often in each direction, in case a click leaves work for the next.
    const order = turn % 4 < 2 ? (['relay', 'product'] as const) : (['product', 'relay'] as const);
    for (const name of order) {
      samples[name].push(
        await timeClick(boards[name][turn % 2], boards[name][1 - (turn % 2)], point),
      );
    }
  }
  return samples;
}

/** Pairs of stones, shifted by two in each row, so that no line holds three of a colour together. */
function movesWithoutFive(): string[] {
  const byColour: Pair<string[]> = [[], []];
  for (let row = 0; row < 15; row++) {
    for (const [column, letter] of [...'ABCDEFGHIJKLMNO'].entries()) {
      byColour[(column + 2 * row) % 4 < 2 ? 0 : 1].push(`${letter}${row + 1}`);
    }
  }
  return Array.from({ length: MOVES }, (_, turn) => byColour[turn % 2][turn >> 1]);
}

/** Both moments are read inside the pages, so the time that it takes to drive them is left out. */
async function timeClick(from: Board, to: Board, point: string): Promise<number> {
  const watch = await to.point(point, 'empty').evaluateHandle((cell) => ({
    changed: new Promise<number>((resolve, reject) => {
      new MutationObserver((_, observer) => {
        const now = performance.timeOrigin + performance.now();
        if (cell.ariaLabel?.includes('empty')) return;
        observer.disconnect();
        resolve(now);
      }).observe(cell, { attributeFilter: ['aria-label'] });
      setTimeout(() => reject(new Error(`No stone came to ${cell.ariaLabel}.`)), 30_000);
    }),
  }));
  const arrival = watch.evaluate(({ changed }) => changed);
  // A real mouse would also move the focus between the two boards, and that would be timed too.
  const click = from.point(point, 'empty').evaluate((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2 };
    const now = performance.timeOrigin + performance.now();
    cell.dispatchEvent(new MouseEvent('click', { ...at, bubbles: true, detail: 1 }));
    return now;
  });
  const [clicked, arrived] = await Promise.all([click, arrival]);
  await Promise.all([watch.dispose(), atRest(from), atRest(to)]);
  return arrived - clicked;
}

/** Waits for the page to paint and to end its animations, which would slow the next click. */
async function atRest(board: Board): Promise<void> {
  await board.frame.locator('body').evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
  });
}

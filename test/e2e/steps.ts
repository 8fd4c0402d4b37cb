import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { EditorWindow } from './harness';

/** Keeps a picture of the window, if GOMOKU_SHOTS names a folder for it. */
export async function shot(window: EditorWindow, name: string): Promise<void> {
  const folder = process.env.GOMOKU_SHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await window.screenshot(join(folder, `${name}.png`));
}

/** For a suite whose tests build on each other: it stops at the first failure, and pictures it. */
export function asOneStory(windows: () => (EditorWindow | undefined)[]): void {
  let hasFailed = false;
  beforeEach(function () {
    if (hasFailed) this.skip();
  });
  afterEach(async function () {
    const test = this.currentTest;
    if (!test?.isFailed()) return;
    hasFailed = true;
    for (const [i, window] of windows().entries()) {
      if (window) await shot(window, `failed-${test.parent?.title.replaceAll(/\W+/g, '-')}-${i}`);
    }
  });
}

export async function newGame(window: EditorWindow, ...rows: (string | RegExp)[]): Promise<void> {
  await window.runCommand('Gomoku: New Game');
  for (const row of rows) await window.pick(row);
}

/** Leaves New Game open. Each pair is a row of Terms and the row to choose under it. */
export async function setTerms(window: EditorWindow, ...pairs: [string, string][]): Promise<void> {
  await newGame(window, 'Terms');
  for (const [term, value] of pairs) {
    await window.pick(new RegExp(`^${term}`));
    await window.pick(new RegExp(`^${value}`));
  }
  await window.pick('Done');
}

/** Waits until the board's page shows the text. */
export async function sees(window: EditorWindow, text: string | RegExp): Promise<void> {
  await window.board.frame.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function press(window: EditorWindow, button: string | RegExp): Promise<void> {
  await window.board.button(button).click();
}

export async function say(window: EditorWindow, text: string): Promise<void> {
  const box = window.board.frame.getByRole('textbox', { name: 'Message' });
  await box.fill(text);
  await box.press('Enter');
}

/** The windows take turns to click the points, and each stone has reached all before the next. */
export async function play(windows: EditorWindow[], points: string): Promise<void> {
  for (const [i, point] of points.split(' ').entries()) {
    await windows[i % windows.length].board.click(point);
    for (const { board } of windows)
      await board.point(point, 'empty').waitFor({ state: 'detached' });
  }
}

/** The host waits on its suggested port, the guest types the address, and the host accepts. */
export async function seat(host: EditorWindow, guest: EditorWindow): Promise<void> {
  await newGame(host, 'Host a game');
  const port = await host.prefilled();
  await host.enter();
  await host.waitForStatus('Waiting for a colleague');
  await newGame(guest, 'Join by address');
  await guest.enter(`127.0.0.1:${port}`);
  await press(host, 'Accept');
  await guest.waitForStatus("Opponent's turn");
}

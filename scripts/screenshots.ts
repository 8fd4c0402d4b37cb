// Plays a real game between two editors, and writes the README's and the walkthrough's pictures.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { PNG } from 'pngjs';
import { Editor, type EditorWindow, Lan } from '../test/e2e/harness';
import { newGame, play, press, say, sees } from '../test/e2e/steps';
import { root } from './checkout';
import { exitWith } from './programs';

/** Level 3 against level 2. */
const GAME =
  'H8 J10 G9 I7 H7 H10 G8 G10 I10 H9 F9 E10 I8 J8 G6 J9 G7 G5 F8 E8 F5 E4 F6 F7 E5 I9 D4';
const CHAT: Record<number, [side: number, text: string]> = {
  1: [1, 'Loser gets the coffee'],
  11: [0, 'Deal ☕'],
};
const MOVE_MS = 550;
const END_MS = 4000;

async function open(lan: Lan, name: string): Promise<EditorWindow> {
  const settings = {
    'gomoku.playerName': name,
    'workbench.activityBar.location': 'hidden',
    'workbench.editor.editorActionsLocation': 'hidden',
  };
  const window = await (
    await Editor.start({ machine: await lan.addMachine(), settings })
  ).openWindow();
  await window.resize(900, 660);
  await window.setTheme('dark');
  await window.runCommand('View: Toggle Primary Side Bar Visibility');
  return window;
}

async function picture(window: EditorWindow, type: 'png' | 'jpeg'): Promise<Buffer> {
  await window.page.mouse.move(0, 0);
  const clip = { x: 0, y: 35, width: 900, height: 625 };
  return window.page.screenshot({ type, clip, quality: type === 'jpeg' ? 75 : undefined });
}

function save(name: string, bytes: Uint8Array): void {
  writeFileSync(join(root, 'media', name), bytes);
}

/** After the first frame only the pixels that changed are stored, so the wood is paid for once. */
function animation(pictures: Buffer[]): Uint8Array {
  const frames = pictures.map((bytes) => PNG.sync.read(bytes));
  const pixels = frames.map(({ data }) => new Uint8Array(data));
  const palette = quantize(new Uint8Array([...pixels.at(-2)!, ...pixels.at(-1)!]), 255);
  const transparentIndex = palette.length;
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [i, { width, height }] of frames.entries()) {
    const now: Uint8Array = applyPalette(pixels[i], palette);
    const changed = now.map((colour, at) => (colour === before?.[at] ? transparentIndex : colour));
    gif.writeFrame(changed, width, height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay: i === frames.length - 1 ? END_MS : MOVE_MS,
      transparent: true,
      transparentIndex,
      dispose: 1,
    });
    before = now;
  }
  gif.finish();
  return gif.bytes();
}

exitWith(async () => {
  const lan = new Lan();
  const windows = [await open(lan, 'Host'), await open(lan, 'Guest')];
  const [host, guest] = windows;
  await newGame(host, 'Host a game');
  await host.enter();
  await newGame(guest, 'Join Host');
  await sees(host, 'asks to play');
  save('hosting.jpg', await picture(host, 'jpeg'));
  await press(host, 'Accept');
  await host.waitForStatus('Your turn');

  const frames = [];
  for (const [i, point] of GAME.split(' ').entries()) {
    await play(i % 2 === 0 ? windows : windows.toReversed(), point);
    if (CHAT[i]) await say(windows[CHAT[i][0]], CHAT[i][1]);
    await host.waitForStatus(i % 2 === 0 ? /Opponent|won/ : 'Your turn');
    frames.push(await picture(host, 'png'));
  }
  await host.waitForStatus('You won');
  save('game.gif', animation(frames));

  await guest.editor.changeSettings({ 'gomoku.discreet': true });
  await guest.page.getByRole('tab', { name: 'Preview' }).waitFor();
  save('discreet.jpg', await picture(guest, 'jpeg'));
  await press(host, 'Review');
  await sees(host, /Mistakes:|No mistakes/);
  save('review.jpg', await picture(host, 'jpeg'));
  await Promise.all(windows.map(({ editor }) => editor.close()));
  lan.close();
  return true;
});

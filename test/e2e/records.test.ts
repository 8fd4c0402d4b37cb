import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { scratchFolder } from '../../scripts/checkout';
import { History } from '../../src/store/history';
import { sampleRound } from '../study/sample-round';
import { checkAccessibility } from './accessibility';
import { Editor, type EditorWindow, eventually, productVsix } from './harness';
import { asOneStory, newGame, play, press, sees, shot } from './steps';

/** Stands for an extension for Go. Its name sorts before ours, so a tie would go against it. */
function goExtension(): string {
  const folder = scratchFolder();
  const contributes = { languages: [{ id: 'sgf', aliases: ['Go Game'], extensions: ['.sgf'] }] };
  const manifest = { publisher: 'a', name: 'go', version: '1.0.0', engines: { vscode: '*' } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, contributes }));
  return folder;
}

describe('records', () => {
  let window: EditorWindow;
  let folder: string;
  let history: History;
  asOneStory(() => [window]);

  before(async () => {
    const editor = await Editor.start({ extensions: [goExtension(), await productVsix()] });
    folder = editor.newFolder();
    cpSync(join(__dirname, '../records/fixtures'), folder, { recursive: true });
    writeFileSync(join(folder, 'growing.sgf'), '(;B[hh]\n;W[ig]\n;B[i');
    history = new History(join(editor.globalStorage, 'history'));
    window = await editor.openWindow(folder);
  });
  after(() => window?.editor.close());

  const file = (name: string): Locator => window.page.getByRole('treeitem', { name, exact: true });
  const heading = (text: string): Promise<void> =>
    window.board.frame.getByRole('heading', { name: text }).waitFor();
  const clipboard = (): Promise<string> =>
    window.page.evaluate(() => navigator.clipboard.readText());

  async function openFromExplorer(name: string): Promise<void> {
    await file(name).click({ button: 'right' });
    // A menu ignores a click that comes just as it opens.
    await window.page.getByRole('menuitem', { name: 'Open Record' }).click({ delay: 200 });
    await window.page.getByRole('tab', { name, selected: true }).waitFor();
  }

  async function saveAs(name: string): Promise<void> {
    await window.runCommand('Gomoku: Save Round As…');
    await eventually(async () => assert.match(await window.input.inputValue(), /\.sgf$/));
    await window.input.fill(join(folder, name));
    await window.input.press('Enter');
  }

  it('leaves .sgf to a Go extension until Open Record, which shows names in GBK', async () => {
    await file('gbk.sgf').click();
    await window.page.locator('[id="status.editor.mode"]', { hasText: 'Go Game' }).waitFor();
    await window.runCommand('Gomoku: Open Record');
    await sees(window, '王秀英');
    assert.deepEqual(await window.board.stones(), { H8: 'black', H7: 'white', I9: 'black' });
  });

  it('steps by buttons, keys and the move list, through comments and variations', async () => {
    await openFromExplorer('collection.sgf');
    await heading('Move 9: black G6');
    await press(window, 'First move');
    for (const key of ['ArrowRight', ']']) await window.page.keyboard.press(key);
    await sees(window, 'The diagonal opening.');
    await window.board.frame.getByRole('option', { name: 'I7' }).click();
    await window.board.point('J6').and(window.board.frame.getByLabel('variation B')).waitFor();
    await checkAccessibility(window, 'record-variations');
    await press(window, 'J6');
    await sees(window, 'Calmer.');
    await window.page.keyboard.press('>');
    await heading('Move 4: white H7');
  });

  it('tries moves without changing the file, and goes to each game', async () => {
    await play([window], 'A1 A2');
    await heading('Move 6: white A2');
    await shot(window, 'record-trial');
    await window.page.keyboard.press('Escape');
    await heading('Move 4: white H7');
    assert.equal(await window.page.locator('.tab.dirty').count(), 0);
    await press(window, 'Game 1 of 2');
    await window.pick('Ada – Bo');
    await heading('Move 2: black C7');
  });

  it('names the line of a fault, shows the good moves, and follows the file', async () => {
    await openFromExplorer('growing.sgf');
    await sees(window, 'Line 3: the record is cut short');
    assert.deepEqual(await window.board.stones(), { H8: 'black', I9: 'white' });
    await press(window, 'Show the line');
    await window.page.locator('.statusbar', { hasText: 'Ln 3' }).waitFor();
    await shot(window, 'record-fault');
    await window.page.keyboard.press('End');
    await window.page.keyboard.insertText('i];W[aa])');
    await heading('Move 4: white A15');
    await window.runCommand('View: Revert and Close Editor');
    await heading('Move 2: white I9');
  });

  it('says that a copy of a faulty record is not whole, and saves none over the record', async () => {
    const text = readFileSync(join(folder, 'growing.sgf'), 'utf8');
    await saveAs('part.sgf');
    await window.notification('up to the fault in line 3');
    await saveAs('growing.sgf');
    await window.prompt.getByText('already exists').waitFor();
    await window.input.press('Enter');
    await window.notification('Not saved');
    await shot(window, 'record-not-saved');
    assert.equal(readFileSync(join(folder, 'growing.sgf'), 'utf8'), text);
    await window.runCommand('Notifications: Clear All Notifications');
  });

  it('reviews moves from the clipboard, and plays out the missed win', async () => {
    // Quiet moves take their whole share of time, so the review lasts long enough to be cancelled.
    const quiet = 'c3 c4 m3 m4 c13 c12 m13 m12 h2 h3 b8 a8 n8 o8 h14 h13';
    // Each side then has an open three, so b14 turns a win into a loss at any depth of search.
    const moves = `${quiet} h8 h10 i8 i10 j8 j10 b14 g10`;
    await window.page.evaluate((text) => navigator.clipboard.writeText(text), moves);
    await window.runCommand('Gomoku: Open Moves from Clipboard');
    await heading('Move 24');
    await press(window, 'Review');
    await press(window, 'Cancel');
    await sees(window, 'Review cancelled');
    await window.runCommand('Gomoku: Review Round');
    await sees(window, 'Mistakes:');
    await window.board.frame.getByRole('option', { name: /B14.*missed win/ }).click();
    await checkAccessibility(window, 'review');
    await press(window, 'Play out the win');
    await sees(window, 'Black has five in a row.');
    await shot(window, 'review-win');
  });

  it('lists, searches, opens and deletes past games', async () => {
    for (let number = 0; number < 150; number++) history.add(sampleRound(number));
    history.add(sampleRound(147, { outcome: { reason: 'agreement', winner: null } }));
    const names = { black: 'José', white: '$(bug) 李]\\' };
    history.add(sampleRound(-1, { names, opponentId: 'li' }));
    await window.runCommand('Gomoku: Open Past Game');
    await window.rows.filter({ hasText: 'Score 149–0' }).hover();
    await shot(window, 'past-games');
    await window.rows.first().getByLabel('Delete').click();
    await window.rows.first().filter({ hasText: 'Score 148–0' }).waitFor();
    assert.equal((await history.list()).length, 150);
    await window.input.fill('bo');
    await window.rows.nth(1).filter({ hasText: 'Draw' }).waitFor();
    await window.input.fill('draw');
    await eventually(async () => assert.equal(await window.rows.count(), 1));
    await window.input.fill('won 李');
    await window.pick('(bug) 李');
    await sees(window, names.white);
  });

  it('copies a round, and saves it in both formats so that it reads back', async () => {
    await press(window, 'Copy moves');
    await eventually(async () => assert.equal(await clipboard(), 'f8 f7 g8 g7 h8 h7 i8 i7 j8'));
    for (const [name, start] of [
      ['saved.sgf', /^\(;FF\[4\]GM\[4\]/],
      ['saved.psq', /^Piskvorky 15x15/],
    ] as const) {
      await saveAs(name);
      await eventually(() => assert.match(readFileSync(join(folder, name), 'utf8'), start));
      await openFromExplorer(name);
      await sees(window, 'José');
      await sees(window, '李]\\');
    }
  });

  it('keeps and reviews a round that has just been played, and deletes all', async () => {
    await newGame(window, 'Two players, one board');
    await window.waitForStatus('Black to move');
    await window.runCommand('View: Close Editors in Other Groups');
    await play([window], 'H8 A1 I8 A2 J8 A3 K8 A4 L8');
    await window.runCommand('Gomoku: Review Round');
    await sees(window, 'Mistakes:');
    await window.runCommand('Gomoku: Open Past Game');
    await window.rows.filter({ hasText: 'One board — Black won' }).waitFor();
    await window.prompt.getByLabel('Delete All').click();
    await window.answerDialog('Delete All');
    await eventually(async () => assert.deepEqual(await history.list(), []));
  });
});

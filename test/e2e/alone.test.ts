import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { Journals } from '../../src/store/journals';
import { HostTable } from '../../src/table/host-table';
import { move } from '../table/pair';
import { checkAccessibility } from './accessibility';
import { Editor, eventually } from './harness';
import { asOneStory, newGame, play, press, sees, setTerms, shot } from './steps';

describe('one window', () => {
  let window;
  asOneStory(() => [window]);

  before(async () => {
    window = await (await Editor.start({ settings: { 'gomoku.playerName': 'Ann' } })).openWindow();
  });
  after(() => window?.editor.close());

  const count = async () => Object.keys(await window.board.stones()).length;

  it('plays on one board by the keyboard alone, and hides at Escape', async () => {
    await newGame(window, 'Two players, one board');
    await window.waitForStatus('Black to move');
    await window.board.frame.locator('[role=grid]:focus-within').waitFor();
    const { keyboard } = window.page;
    await keyboard.type('h8\n');
    await window.waitForStatus('White to move');
    for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await keyboard.press(key);
    await window.board.waitFor('I9', 'white');
    await keyboard.press('Escape');
    await window.page.locator('.tab').waitFor({ state: 'detached' });
    await window.status.click();
    assert.deepEqual(await window.board.stones(), { H8: 'black', I9: 'white' });
  });

  it('gives axe nothing to find, in any kind of theme', async () => {
    await press(window, 'Offer Draw');
    await sees(window, 'offers a draw');
    await checkAccessibility(window, 'offer');
    await press(window, 'Accept');
  });

  it('is discreet when asked, and asks for a second click when asked', async () => {
    await window.editor.changeSettings({ 'gomoku.discreet': true, 'gomoku.confirmMoves': true });
    await window.page.getByRole('tab', { name: 'Preview' }).waitFor();
    await eventually(async () => assert.equal((await window.status.innerText()).trim(), ''));
    for (const point of ['A1', 'H8', 'H8']) await window.board.click(point);
    await window.board.waitFor('H8', 'black');
    assert.equal(await count(), 1);
    await shot(window, 'discreet');
    await window.editor.changeSettings({ 'gomoku.discreet': false, 'gomoku.confirmMoves': false });
    await window.waitForStatus('White to move');
  });

  it('plays Renju with Swap2 and a clock', async () => {
    await setTerms(window, ['Rules', 'Renju'], ['Opening', 'Swap2'], ['Clock', '3\\+2']);
    await window.rows.filter({ hasText: 'Renju · 15×15 · Swap2 · clock 3+2' }).waitFor();
    await shot(window, 'new-game');
    await window.pick('Two players, one board');
    await window.answerDialog('End Game');
    await sees(window, 'stone 1 of 3');
    await play([window], 'H8 A1 I8');
    await sees(window, 'Which colour');
    await shot(window, 'swap2');
    await press(window, 'Place Two More');
    await play([window], 'A3 J9');
    await press(window, 'Play Black');
    await play([window], 'A5 J10 A7');
    await window.board.click('J8');
    await sees(window, 'two open threes');
    await window.waitForStatus(/Black to move \d:\d\d/);
    await checkAccessibility(window, 'renju');
    await press(window, 'Pass');
    await window.waitForStatus('White to move');
    await press(window, 'Pass');
    await window.waitForStatus('Draw');
  });

  it('says why six do not win on a small standard board, and lets a flag fall', async () => {
    await setTerms(
      window,
      ['Rules', 'Standard'],
      ['Board size', '9×9'],
      ['Opening', 'Free'],
      ['Clock', 'No clock'],
    );
    await window.pick('Two players, one board');
    await window.board.point('J1').waitFor({ state: 'detached' });
    await play([window], 'A1 A3 B1 B3 C1 C3 E1 E3 F1 G3 D1');
    await sees(window, 'exactly five');
    await shot(window, 'overline');
    await newGame(window, 'Terms', /^Clock/, 'Type a time');
    await window.enter('0.02+0');
    await window.pick('Done');
    await window.pick('Two players, one board');
    await window.answerDialog('End Game');
    await window.board.waitFor('A1', 'empty');
    await play([window], 'E5 E6');
    await sees(window, 'Player 1 ran out of time');
  });

  it('plays the computer, with a hint, a take-back and a reload', async () => {
    await setTerms(window, ['Rules', 'Freestyle'], ['Board size', '15×15'], ['Clock', 'No clock']);
    for (const row of ['Play the computer', 'Club', 'White']) await window.pick(row);
    await window.waitForStatus('Your turn');
    await press(window, 'Hint');
    const hinted = window.board.frame.getByRole('gridcell', { name: /hint/ });
    await hinted.waitFor();
    await shot(window, 'hint');
    await hinted.click();
    await eventually(async () => assert.equal(await count(), 3));
    await press(window, 'Take Back');
    await eventually(async () => assert.equal(await count(), 1));
    await window.reload();
    await window.waitForStatus('Your turn');
    await window.board.click('A1');
    await eventually(async () => assert.equal(await count(), 3));
    await window.resize(420, 800);
    await shot(window, 'narrow');
    await window.resize(1280, 800);
  });

  it('names what is wrong with an outside engine, and goes on once it is mended', async () => {
    let isDiscreet = false;
    /** The tab's title shows when the extension has heard of the new settings. */
    async function useEngine(onMove: string): Promise<void> {
      const script = `process.stdin.on('data', (text) => {
        if (/START/.test(text)) console.log('OK');
        if (/BEGIN/.test(text)) { ${onMove} }
      })`;
      await window.editor.changeSettings({
        'gomoku.engine.path': process.execPath,
        'gomoku.engine.arguments': ['-e', script],
        'gomoku.discreet': (isDiscreet = !isDiscreet),
      });
      await window.page.getByRole('tab', { name: isDiscreet ? 'Preview' : 'Gomoku' }).waitFor();
    }
    await useEngine('process.exit(1)');
    await newGame(window, 'Play the computer', 'Other engine', 'White');
    await window.answerDialog('End Game');
    await sees(window, 'The engine crashed');
    await useEngine('console.log("99,99")');
    await press(window, 'Try Again');
    await sees(window, 'The engine played an illegal move');
    await shot(window, 'engine-illegal');
    await useEngine('');
    await press(window, 'Try Again');
    await sees(window, 'The engine did not answer in time');
    await useEngine('console.log("7,7")');
    await press(window, 'Try Again');
    await window.board.waitFor('H8', 'black');
  });

  it('keeps abandoned matches in reach, and out of the way', async () => {
    const journals = new Journals(join(window.editor.globalStorage, 'matches'));
    for (const points of ['', 'a1', 'a1', 'a1', 'a1', 'a1']) {
      const seating = { match: randomUUID(), terms: DEFAULT_TERMS, seat: 'first', name: 'Ann' };
      const { saved, journal } = journals.start({ ...seating, opponent: { kind: 'shared' } });
      const table = new HostTable(saved, journal);
      table.resume();
      if (points) table.act(move(points));
      journal.flush();
      journal.close();
    }
    await newGame(window);
    await window.rows.filter({ hasText: 'Older matches (3)' }).waitFor();
    await shot(window, 'older-matches');
    await window.pick('Older matches');
    await window.prompt.locator('.quick-input-title', { hasText: 'Older matches' }).waitFor();
    await window.pick('Resume the game on one board');
    await window.answerDialog('End Game');
    await window.board.waitFor('A1', 'black');
  });

  it('has a walkthrough, and a log', async () => {
    await window.runCommand('Welcome: Open Walkthrough...');
    await window.pick('Get Started with Gomoku');
    await window.page.getByText('Place five stones in a row').waitFor();
    await window.runCommand('Gomoku: Show Log');
    await window.page.locator('.panel').getByText('The match ended').first().waitFor();
    await shot(window, 'walkthrough');
  });

  it('shows the version and the rules', async () => {
    await window.runCommand('Gomoku: About');
    await window.dialog.waitFor();
    await shot(window, 'about');
    assert.match(await window.answerDialog('OK'), /Gomoku \d+\.\d+\.\d+[^]*five in a row[^]*Renju/);
  });
});

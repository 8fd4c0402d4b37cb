import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Editor } from './harness';
import { asOneStory, newGame, play, seat, sees, shot } from './steps';

describe('three windows of one installation', () => {
  let editor, first, second, third;
  asOneStory(() => [first, second, third]);

  before(async () => {
    editor = await Editor.start({ settings: { 'gomoku.discovery': false } });
    [first, second, third] = [
      await editor.openWindow(),
      await editor.openWindow(),
      await editor.openWindow(),
    ];
  });
  after(() => editor?.close());

  it('let two play each other, and the third take a seat over', async () => {
    await seat(first, second);
    await play([first, second], 'H8 I9');
    await newGame(third);
    await third.rows.filter({ hasText: 'as guest' }).waitFor();
    await shot(third, 'unfinished-rows');
    await third.pick('as host');
    await sees(first, 'goes on in another window');
    await shot(first, 'let-go');
    await third.waitForStatus('Your turn');
    await play([third, second], 'G7 A1');
  });

  it('offer the match after Open Folder, and mend a damaged journal', async () => {
    await second.openFolder();
    await third.waitForStatus('Reconnecting');
    const matches = join(editor.globalStorage, 'matches');
    const journal = join(
      matches,
      readdirSync(matches).find((name) => name.includes('.second.')),
    );
    writeFileSync(journal, readFileSync(journal, 'utf8').replace('"number":3', 'damage'));
    await newGame(second, 'as guest');
    await sees(second, 'damaged at line 4');
    await third.waitForStatus('Your turn');
    assert.deepEqual(await second.board.stones(), {
      H8: 'black',
      I9: 'white',
      G7: 'black',
      A1: 'white',
    });
    await shot(second, 'damaged');
  });
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listen } from '../../src/net/listen';
import { Editor, eventually, inPrivateNetwork } from './harness';
import { asOneStory, newGame, play, press, seat, sees, shot } from './steps';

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
    await sees(second, 'damaged at line');
    await third.waitForStatus('Your turn');
    assert.deepEqual(await second.board.stones(), {
      H8: 'black',
      I9: 'white',
      G7: 'black',
      A1: 'white',
    });
    await shot(second, 'damaged');
  });

  it('move off a port that an old process holds, and take the new address', async () => {
    await third.openFolder();
    await second.waitForStatus('Reconnecting');
    const holder = await eventually(async () => {
      const server = await listen(15155, editor.settings()['gomoku.host.address']);
      assert.ok(server.ok);
      return server.value;
    });
    await newGame(third, 'as host');
    await sees(third, 'still holds port 15155');
    await shot(third, 'port-held');
    await press(second, 'Enter Address…');
    await second.enter('127.0.0.1:15156');
    await third.waitForStatus('Your turn');
    await play([third, second], 'F6');
    holder.close();
  });

  it('play on with a full disk, under the house rule, and save once there is room', async function () {
    if (!inPrivateNetwork) this.skip();
    await third.runCommand('Gomoku: Exit');
    await third.answerDialog('Exit');
    await sees(second, 'left the match');
    const matches = join(editor.globalStorage, 'matches');
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=64k', 'tmpfs', matches]);
    try {
      writeFileSync(join(matches, 'ballast'), Buffer.alloc(64 * 1024));
      await newGame(
        first,
        'Terms',
        /^Draw offers/,
        /^House rule/,
        'Done',
        'Two players, one board',
      );
      await sees(first, 'The disk is full');
      await play([first], 'H8 I9');
      await press(first, 'Offer Draw');
      assert.match(await first.answerDialog('Offer Draw'), /House rule/);
      await sees(first, 'House rule');
      await shot(first, 'disk-full');
      rmSync(join(matches, 'ballast'));
      await first.board.frame.getByText('The disk is full').first().waitFor({ state: 'detached' });
      await first.reload();
      await press(first, 'Accept');
      await sees(first, 'Last round: White won');
    } finally {
      execFileSync('umount', ['--lazy', matches]);
    }
  });
});

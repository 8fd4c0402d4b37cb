import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { makeGreeting } from '../../src/net/greeting';
import { listen, nextFreePort } from '../../src/net/listen';
import { OldFiveChess } from '../table/old-fivechess';
import { checkAccessibility } from './accessibility';
import { Editor, eventually, findCodeServer } from './harness';
import { asOneStory, newGame, play, press, say, sees, setTerms, shot } from './steps';

const BOB = 'Bob $(bug) <b>李</b>';

describe('two colleagues, by address', () => {
  let ann, bob, port;
  asOneStory(() => [ann, bob]);

  before(async () => {
    // The guest has the oldest VS Code that the manifest allows, where that can be had.
    const release = findCodeServer('oldest') ? 'oldest' : undefined;
    const editors = await Promise.all([
      Editor.start({ settings: { 'gomoku.playerName': 'Ann', 'gomoku.discovery': false } }),
      Editor.start({ settings: { 'gomoku.playerName': BOB }, release }),
    ]);
    [ann, bob] = await Promise.all(editors.map((editor) => editor.openWindow()));
    port = await nextFreePort(20_000, '127.0.0.1');
  });
  after(() => Promise.all([ann, bob].map((window) => window?.editor.close())));

  const stranger = () =>
    connect(port - 1, '127.0.0.1')
      .on('error', () => {})
      .resume();
  const settingsFile = ({ folder }) => join(folder, '.vscode', 'settings.json');
  const settingsOf = (window) => JSON.parse(readFileSync(settingsFile(window), 'utf8'));

  it('are told what is wrong with an address, and that nobody is there', async () => {
    await bob.runCommand('Gomoku: Offer Draw');
    await bob.notification('No game is in progress');
    await newGame(bob, 'Join by address');
    await bob.enter('192.168.1');
    await bob.prompt.getByText('four numbers from 0 to 255').waitFor();
    await shot(bob, 'bad-address');
    await bob.enter(`１２７。０。０。１：${port}`);
    await bob.notification('refused');
    await shot(bob, 'refused');
    await bob.runCommand('Notifications: Clear All Notifications');
    await eventually(() =>
      assert.deepEqual(settingsOf(bob), {
        'gomoku.client.address': '127.0.0.1',
        'gomoku.client.port': port,
      }),
    );
  });

  it('change nothing by Escape, and are offered the next port when theirs is taken', async () => {
    await newGame(ann, 'Host a game');
    assert.equal(await ann.prefilled(), '15155');
    await ann.input.fill('1234');
    await ann.input.press('Escape');
    assert.deepEqual([existsSync(settingsFile(ann)), await ann.status.count()], [false, 0]);

    const holder = (await listen(port - 1, ann.editor.settings()['gomoku.host.address'])).value;
    await newGame(ann, 'Host a game');
    await ann.enter(String(port - 1));
    await (
      await ann.notification('in use')
    )
      .getByRole('button', { name: `Use Port ${port}` })
      .click();
    await sees(ann, `127.0.0.1:${port}`);
    holder.close();
    await eventually(() => assert.deepEqual(settingsOf(ann), { 'gomoku.host.port': port - 1 }));
  });

  it('are declined, and then accepted', async () => {
    await newGame(bob, 'Join by address');
    assert.equal(await bob.prefilled(), `127.0.0.1:${port}`);
    await bob.enter();
    await sees(ann, `${BOB} asks to play`);
    await sees(bob, 'Ann is being asked');
    await Promise.all([shot(ann, 'guest-asks'), shot(bob, 'guest-waits')]);
    await checkAccessibility(ann, 'lobby');
    await press(ann, `Copy 127.0.0.1:${port}`);
    await eventually(async () =>
      assert.equal(
        await ann.page.evaluate(() => navigator.clipboard.readText()),
        `127.0.0.1:${port}`,
      ),
    );
    await press(ann, 'Decline');
    await sees(bob, 'The host declined');
    await press(bob, 'Try Again');
    await press(ann, 'Accept');
    await ann.waitForStatus('Your turn');
  });

  it('play a whole round, with chat and a take-back', async () => {
    await bob.board.click('A1');
    await sees(bob, 'Wait for your opponent');
    await play([ann, bob], 'H8 H9 I9 A1');
    await press(bob, 'Take Back');
    await sees(ann, 'asks to take back A1');
    await shot(ann, 'take-back');
    await press(ann, 'Accept');
    await bob.board.waitFor('A1', 'empty');
    await say(bob, '<img src=x> [x](command:gomoku.exit) 谢谢 🙂');
    await ann.board.frame
      .getByRole('log')
      .getByText('<img src=x> [x](command:gomoku.exit) 谢谢 🙂')
      .waitFor();
    await play([bob, ann], 'G9 J10 G8 K11 G7 L12');
    await Promise.all([ann.waitForStatus('You won'), bob.waitForStatus('You lost')]);
    assert.deepEqual(await ann.board.stones(), await bob.board.stones());
    await Promise.all([shot(ann, 'won'), shot(bob, 'lost')]);
    assert.equal(await ann.notifications.count(), 0);
    await checkAccessibility(ann, 'won');
  });

  it('swap colours, and agree a draw from behind a closed tab', async () => {
    await press(bob, 'Rematch, Swap Colours');
    await press(ann, 'Accept');
    await bob.waitForStatus('Your turn');
    const draft = ann.board.frame.getByRole('textbox', { name: 'Message' });
    await draft.fill('Half a thought');
    await draft.press('Escape');
    await bob.board.click('H8');
    await ann.waitForStatus('Your turn');
    await say(bob, 'Lunch?');
    await press(bob, 'Take Back');
    await (await ann.notification('take back')).getByRole('button', { name: 'Decline' }).click();
    await sees(bob, 'declined');
    assert.equal(await ann.page.locator('.tab').count(), 0);
    await bob.runCommand('Gomoku: Offer Draw');
    const offer = await ann.notification('offers a draw');
    await ann.status.locator('.codicon-comment').waitFor();
    await shot(ann, 'hidden-offer');
    await offer.getByRole('button', { name: 'Accept' }).click();
    await bob.waitForStatus('Draw · Your turn');
    await sees(ann, `${BOB} offered the draw`);
    assert.equal(await draft.inputValue(), 'Half a thought');
    await shot(ann, 'drawn');
  });

  it('resign and exit, each after a question', async () => {
    await play([bob, ann], 'H8 I9');
    await ann.runCommand('Gomoku: Exit');
    await ann.answerDialog('Cancel');
    await newGame(ann, 'Two players, one board');
    assert.match(await ann.answerDialog('Cancel'), /End the game/);
    await ann.runCommand('Gomoku: Resign');
    await ann.answerDialog('Resign');
    await bob.waitForStatus('You won');
    await ann.runCommand('Gomoku: Exit');
    await sees(bob, 'Ann left the match');
    await shot(bob, 'opponent-left');
    await ann.status.waitFor({ state: 'detached' });
    assert.equal(await nextFreePort(port - 1, '127.0.0.1'), port);
  });

  it('hear of a newer version, and see the terms before they sit down', async () => {
    await setTerms(ann, ['Rules', 'Renju'], ['Opening', 'Swap2'], ['Clock', '10\\+5']);
    await ann.pick('Host a game');
    await ann.enter();
    await ann.waitForStatus('Waiting for a colleague');
    stranger().end(makeGreeting(2));
    await sees(ann, 'You must update yours');
    await shot(ann, 'newer-version');
    await newGame(bob, 'Join by address');
    await bob.enter(`127.0.0.1:${port - 1}`);
    await sees(bob, 'Renju · 15×15 · Swap2 · clock 10+5');
    await press(ann, 'Accept');
  });

  it('play Renju with Swap2 and a clock, through a reload and a crowd of strangers', async () => {
    await sees(ann, 'stone 1 of 3');
    await play([ann], 'H8 A1 I8');
    await press(bob, 'Place Two More');
    await play([bob], 'A3');
    await bob.reload();
    await sees(bob, 'stone 2 of 2');
    await Promise.all([shot(ann, 'swap2-host'), shot(bob, 'swap2-guest')]);
    await play([bob], 'J9');
    await press(ann, 'Play White');

    const crowd = Array.from({ length: 1000 }, stranger);
    stranger().end('GET / HTTP/1.1\r\n\r\n');
    await play([ann, bob], 'A5 J10 A7');
    for (const socket of crowd) socket.destroy();
    await bob.board.click('J8');
    await sees(bob, 'two open threes');
    await bob.waitForStatus(/Your turn \d+:\d\d/);
    await shot(bob, 'renju-guest');
    await press(bob, 'Pass');
    await ann.waitForStatus('Your turn');
    await press(ann, 'Pass');
    await Promise.all([ann, bob].map((window) => window.waitForStatus('Draw')));
    assert.equal(await ann.notifications.count(), 0);
    await ann.runCommand('Gomoku: Exit');
    await sees(bob, 'Ann left the match');
  });

  it('can each play FiveChess, as host and as guest', async () => {
    await newGame(ann, 'Host a game');
    await ann.enter();
    await ann.waitForStatus('Waiting for a colleague');
    const oldGuest = new OldFiveChess(connect(port - 1, '127.0.0.1'), 1);
    await sees(ann, 'A FiveChess player asks to play');
    await press(ann, 'Accept');
    await sees(ann, 'Unencrypted');
    await ann.board.click('B15');
    assert.deepEqual(await oldGuest.hears(1), ['1 1,0 0']);
    oldGuest.move(14, 14);
    await ann.board.waitFor('O1', 'white');
    await shot(ann, 'fivechess');

    const server = (await listen(port, '127.0.0.1')).value;
    const connection = once(server, 'connection');
    await newGame(bob, 'Join by address');
    await bob.enter(`127.0.0.1:${port}`);
    const oldHost = new OldFiveChess((await connection)[0], 0);
    oldHost.move(7, 7);
    await bob.waitForStatus('Your turn');
    await bob.board.click('A15');
    assert.deepEqual(await oldHost.hears(1), ['1 0,0 1']);
    server.close();
  });
});

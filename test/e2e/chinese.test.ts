import assert from 'node:assert/strict';
import { Editor } from './harness';
import { sees, shot } from './steps';

describe('in Simplified Chinese', () => {
  let window;
  after(() => window?.editor.close());

  it('the commands, the prompts, the board and the status bar are all translated', async () => {
    window = await (await Editor.start({ language: 'zh-cn' })).openWindow();
    await window.runCommand('五子棋: 新对局');
    await window.rows.filter({ hasText: '与电脑对弈' }).waitFor();
    await shot(window, 'chinese-new-game');
    await window.pick('双人同盘');
    await window.board.frame.getByRole('gridcell', { name: 'H8，空' }).click();
    await window.waitForStatus('轮到白方');
    await sees(window, '着法');
    await shot(window, 'chinese');
    const words = await window.board.frame.locator('.layout-side').innerText();
    assert.doesNotMatch(words, /[a-z]{3}/);
  });
});

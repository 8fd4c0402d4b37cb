import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { badAddressWords, dialFailureWords } from '../../src/editor/new-game/join-words';
import { rememberSettings } from '../../src/editor/settings';
import { eventually } from '../e2e/harness/eventually';

const run = (command) => vscode.commands.executeCommand(command);
const tabs = () =>
  vscode.window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label));

describe('the extension, in an extension host', () => {
  const extension = vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`);
  const loaded = () => {
    const bundles = readdirSync(`${extension.extensionPath}/dist`);
    const files = Object.keys(require.cache).map((path) => path.replaceAll('\\', '/'));
    return bundles.filter((name) =>
      files.some((path) =>
        path
          .toLowerCase()
          .endsWith(`${extension.extensionUri.path}/dist/${name}`.slice(1).toLowerCase()),
      ),
    );
  };

  it('registers every command, and loads nothing else to do so', async () => {
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    const missing = manifest.contributes.commands.filter(
      ({ command }) => !registered.includes(command),
    );
    assert.deepEqual([missing, loaded()], [[], ['extension.js']]);
  });

  it('opens no board for a command that needs a game, and loads neither engine nor network for it', async () => {
    for (const name of ['offerDraw', 'resign', 'hint', 'showBoard', 'exit'])
      await run(`gomoku.${name}`);
    assert.deepEqual([tabs(), loaded()], [[], ['app.js', 'extension.js']]);
  });

  it('hosts by Enter alone, toggles the board, and closes it on Exit', async () => {
    const starting = run('gomoku.newGame');
    await eventually(async () => {
      await run('workbench.action.acceptSelectedQuickOpenItem');
      assert.deepEqual(tabs(), ['Gomoku']);
    });
    await starting;
    for (const [command, expected] of [
      ['toggleBoard', []],
      ['toggleBoard', ['Gomoku']],
      ['exit', []],
    ]) {
      await run(`gomoku.${command}`);
      await eventually(() => assert.deepEqual(tabs(), expected));
    }
  });

  it("remembers in the workspace's settings only what differs", async () => {
    await rememberSettings({ 'client.address': 'ann.local', 'client.port': 15155 }, assert.fail);
    const saved = (key) => vscode.workspace.getConfiguration('gomoku').inspect(key).workspaceValue;
    assert.deepEqual([saved('client.address'), saved('client.port')], ['ann.local', undefined]);
  });

  it('names the Local Network permission on macOS alone, and the cause of a bad address', () => {
    assert.match(dialFailureWords('unreachable', 1, 'darwin'), /Local Network/);
    assert.doesNotMatch(dialFailureWords('unreachable', 1, 'linux'), /Local Network/);
    assert.match(badAddressWords('leading-zero'), /leading zero/);
  });
});

// Runs test/editor inside a real extension host: code-server's, or with --desktop, VS Code's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { Editor } from '../test/e2e/harness';
import { userSettings } from '../test/e2e/harness/settings';
import { root, scratchFolder } from './checkout';
import { exitWith } from './programs';
import { assembleExtension } from './vsix';

const TIME_LIMIT_MS = 5 * 60_000;

/**
 * The shipped extension with the tests bundled into it: VS Code gives each extension's folder its
 * own `vscode` object, and this way the tests hold the same one as the code under test.
 */
async function extensionWithTests(): Promise<string> {
  // Inside the checkout, so that `mocha` is found in node_modules.
  const folder = scratchFolder(join(root, '.cache'));
  await assembleExtension(folder);
  await build({
    absWorkingDir: root,
    entryPoints: ['test/editor/index.ts', 'test/editor/*.test.ts'],
    outdir: join(folder, 'test'),
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });
  return folder;
}

async function passesInCodeServer(extension: string): Promise<boolean> {
  const editor = await Editor.start({ extensions: [] });
  try {
    const page = await editor.newPage();
    const exitCode = new Promise<number>((resolve, reject) => {
      // The workbench calls these two, if they exist, when it runs extension tests.
      page.exposeFunction('codeAutomationExit', resolve).catch(reject);
      page.once('crash', () => reject(new Error('The window crashed.')));
      setTimeout(() => reject(new Error('The suite did not end in time.')), TIME_LIMIT_MS);
    });
    await page.exposeFunction('codeAutomationLog', (level: string, args: unknown[]) => {
      // The workbench's own chatter comes the same way, but only mocha indents its lines.
      const line = format(...args);
      if (level === 'error' || !/^[\w[]/.test(line)) console.log(line);
    });
    const url = editor.urlOf(editor.newFolder());
    const remote = `vscode-remote://${url.host}${extension}`;
    const payload = [
      ['extensionDevelopmentPath', remote],
      ['extensionTestsPath', `${remote}/test/index.js`],
      ['skipWelcome', 'true'],
    ];
    url.searchParams.set('payload', JSON.stringify(payload));
    await page.goto(url.href);
    return (await exitCode) === 0;
  } finally {
    await editor.close();
  }
}

async function passesOnDesktop(extension: string): Promise<boolean> {
  const userData = scratchFolder();
  mkdirSync(join(userData, 'User'));
  writeFileSync(join(userData, 'User/settings.json'), JSON.stringify(userSettings));
  const exitCode = await runTests({
    extensionDevelopmentPath: extension,
    extensionTestsPath: join(extension, 'test/index.js'),
    launchArgs: [scratchFolder(), `--user-data-dir=${userData}`],
  });
  return exitCode === 0;
}

exitWith(async () => {
  const passes = process.argv.includes('--desktop') ? passesOnDesktop : passesInCodeServer;
  return passes(await extensionWithTests());
});

// Opens a VS Code with the extension in it.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { build } from '../esbuild';
import { root } from './checkout';
import { CodeServer } from './code-server';
import { NO_CODE_SERVER, provideCodeServer } from './code-server-releases';
import { type Command, exitWith, onPath, succeeds } from './programs';
import { packageVsix } from './vsix';

async function openDesktop(program: string): Promise<boolean> {
  await build();
  const command: Command = [program, '--new-window', `--extensionDevelopmentPath=${root}`];
  console.log('In the new window, press F1 and run "Gomoku: New Game".');
  // On Windows `code` is a batch file, which only a shell can start.
  return program.endsWith('.cmd')
    ? succeeds([command.map((word) => `"${word}"`).join(' ')], { shell: true })
    : succeeds(command);
}

async function serveToBrowser(command: Command): Promise<boolean> {
  const home = join(root, '.cache/start');
  // Games remember their addresses in the open folder's settings, so that is not the checkout.
  const folder = join(home, 'playground');
  mkdirSync(folder, { recursive: true });

  const codeServer = new CodeServer(command, home);
  await codeServer.install(await packageVsix());
  const password = randomBytes(12).toString('base64url');
  const { url, exited } = await codeServer.serve({ port: Number(process.env.PORT ?? 0), password });
  url.searchParams.set('folder', folder);
  console.log(`
  Address:   ${url}
  Password:  ${password}

Open the address in a browser, press F1 and run "Gomoku: New Game". Ctrl+C stops the editor.`);

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  await exited;
  throw new Error('code-server stopped by itself.');
}

exitWith(async () => {
  const code = onPath('code');
  // In a remote window's terminal, `code` is a stand-in that cannot load an extension.
  if (code && !code.includes('remote-cli')) return openDesktop(code);

  const codeServer = provideCodeServer();
  if (codeServer) return serveToBrowser(codeServer);

  const downloaded = await downloadAndUnzipVSCode().catch(() => {
    throw new Error(
      `VS Code is not on PATH as \`code\`, and could not be downloaded. Get it from https://code.visualstudio.com.\n${NO_CODE_SERVER}`,
    );
  });
  return openDesktop(downloaded);
});

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, onPath, succeeds } from './programs';

/** `oldest` is the VS Code that `engines.vscode` names. */
const versions = { current: '4.114.0', oldest: '4.99.4' };

export type Release = keyof typeof versions;

export const NO_CODE_SERVER =
  'code-server is missing. Put it on PATH (https://coder.com/docs/code-server/install), or put micromamba there (https://mamba.readthedocs.io) and it is installed for you. It does not run on Windows.';

function prefixOf(release: Release): string {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  return join(cache, 'gomoku-vscode', `code-server-${versions[release]}`);
}

function fromCache(release: Release): Command | undefined {
  // The package's own launcher splits arguments at spaces, and takes whichever Node is on PATH.
  const node = join(prefixOf(release), 'bin/node');
  const entry = join(prefixOf(release), 'share/code-server/out/node/entry.js');
  return existsSync(node) && existsSync(entry) ? [node, entry] : undefined;
}

/** Any version will do as the current one, but only the oldest proves anything about the oldest. */
function fromPath(release: Release): Command | undefined {
  const program = onPath('code-server');
  if (!program) return undefined;
  const fits =
    release === 'current' || spawnSync(program, ['--version']).stdout.includes(versions[release]);
  return fits ? [program] : undefined;
}

export function findCodeServer(release: Release = 'current'): Command | undefined {
  return fromCache(release) ?? fromPath(release);
}

export function provideCodeServer(release: Release = 'current'): Command | undefined {
  if (!findCodeServer(release) && onPath('micromamba') && process.platform !== 'win32') {
    const wanted = `code-server=${versions[release]}`;
    console.log(`Installing ${wanted} into ${prefixOf(release)}`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    succeeds(['micromamba', 'create', '-qy', '--prefix', prefixOf(release), ...channel, wanted]);
  }
  return findCodeServer(release);
}

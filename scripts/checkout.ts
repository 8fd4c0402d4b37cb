import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(__dirname, '..');

/** A new folder that goes when this process does, so that two runs never share a file. */
export function scratchFolder(parent = tmpdir()): string {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'gomoku-'));
  scratchFolders.push(folder);
  return folder;
}

const scratchFolders: string[] = [];

process.once('exit', () => {
  for (const folder of scratchFolders)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

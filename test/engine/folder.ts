import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder that lasts for the enclosing `describe`. */
export function useFolder(): {
  path: (name: string) => string;
  write: (name: string, text: string) => string;
} {
  let folder = '';
  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'gomoku-engine-'));
  });
  after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const path = (name: string): string => join(folder, name);
  const write = (name: string, text: string): string => {
    writeFileSync(path(name), text);
    return path(name);
  };
  return { path, write };
}

// Installs the npm packages unless they are there. It runs before them, so it can use only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

const upToDate = Object.entries(readJson('package-lock.json').packages)
  .filter(([folder, { optional }]) => folder !== '' && !optional)
  .every(([folder, { version }]) => readJson(`${folder}/package.json`).version === version);

if (!upToDate) {
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: fileURLToPath(root),
    stdio: 'inherit',
    // On Windows npm is a batch file, which only a shell can start.
    shell: true,
  });
  process.exit(status ?? 1);
}

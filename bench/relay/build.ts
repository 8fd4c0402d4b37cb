import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { scratchFolder } from '../../scripts/checkout';
import manifest from './package.json';

export const RELAY = `${manifest.publisher}.${manifest.name}`;

/** Builds the relay, and returns a folder that VS Code loads as an extension. */
export async function buildRelay(): Promise<string> {
  const outdir = scratchFolder();
  const common = { absWorkingDir: __dirname, outdir, bundle: true, minify: true };
  await build({ ...common, entryPoints: ['extension.ts'], platform: 'node', external: ['vscode'] });
  await build({ ...common, entryPoints: ['page.ts'] });
  copyFileSync(join(__dirname, 'package.json'), join(outdir, 'package.json'));
  return outdir;
}

import { execFile } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { listFiles, PackageManager } from '@vscode/vsce';
import type { BuildResult } from 'esbuild';
import { build } from '../esbuild';
import { root, scratchFolder } from './checkout';
import { thirdPartyLicences } from './licences';

/** Fills a folder with the extension as it ships, built afresh: `dist/` may be stale or in use. */
export async function assembleExtension(folder: string): Promise<void> {
  const shipped = await listFiles({ cwd: root, packageManager: PackageManager.None });
  for (const file of shipped.filter((file) => !file.startsWith('dist/'))) {
    cpSync(join(root, file), join(folder, file));
  }
  const bundles: BuildResult<{ metafile: true }>[] = await build(join(folder, 'dist'));
  const licences = thirdPartyLicences(bundles.map(({ metafile }) => metafile));
  writeFileSync(join(folder, 'ThirdPartyNotices.txt'), licences);
}

export async function packageVsix(vsix = join(scratchFolder(), 'gomoku.vsix')): Promise<string> {
  const folder = scratchFolder();
  await assembleExtension(folder);
  await promisify(execFile)(
    process.execPath,
    [
      require.resolve('@vscode/vsce/vsce'),
      ...['package', '--out', resolve(vsix), '--no-dependencies'],
      // The manifest names no repository, so there is no address to point the README's links at.
      ...['--allow-missing-repository', '--no-rewrite-relative-links'],
    ],
    { cwd: folder },
  );
  return resolve(vsix);
}

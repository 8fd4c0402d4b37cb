import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { root } from './checkout';

/** The licence of every package that has code in the bundles. */
export function thirdPartyLicences(metafiles: Metafile[]): string {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => noticeOf(join(root, folder)));
  return ['This extension contains code from the packages below.', ...notices].join(
    `\n\n${'-'.repeat(80)}\n\n`,
  );
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|(copyright)?notice)/i.test(file))
    .map(read);
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but has no licence.`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

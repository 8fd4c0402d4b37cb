// Brings each bundle in l10n/ into step with the source, and lists what is left to translate.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './checkout';
import { sentences } from './sentences';

const inSource = sentences();
for (const name of readdirSync(join(root, 'l10n'))) {
  const path = join(root, 'l10n', name);
  const old: Record<string, string> = JSON.parse(readFileSync(path, 'utf8'));
  const translated = inSource.filter((sentence) => old[sentence]);
  const bundle = Object.fromEntries(translated.map((sentence) => [sentence, old[sentence]]));
  writeFileSync(path, `${JSON.stringify(bundle, null, 2)}\n`);
  const missing = inSource.filter((sentence) => !old[sentence]);
  console.log(`${name}: ${missing.length} of ${inSource.length} sentences are missing`);
  for (const sentence of missing) console.log(JSON.stringify(sentence));
}

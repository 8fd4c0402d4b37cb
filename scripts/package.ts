// Writes gomoku.vsix at the root, or the file named as the argument.
import { mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './checkout';
import { exitWith } from './programs';
import { packageVsix } from './vsix';

exitWith(async () => {
  const target = process.argv[2] ?? join(root, 'gomoku.vsix');
  mkdirSync(dirname(target), { recursive: true });
  const vsix = await packageVsix(target);
  console.log(`${vsix} (${Math.ceil(statSync(vsix).size / 1024)} KB)`);
  return true;
});

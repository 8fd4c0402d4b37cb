// Runs a TypeScript or JavaScript file, with its arguments, in a private network.
import { provideChromium } from './chromium';
import { provideCodeServer } from './code-server-releases';
import { succeedsInPrivate } from './private-network';
import { exitWith, tsx } from './programs';

exitWith(async () => {
  const script = process.argv.slice(2);
  if (script.length === 0) throw new Error('Usage: tsx scripts/isolated.ts <script> [arguments]');
  // Nothing can be downloaded from inside.
  provideCodeServer();
  provideChromium();
  return succeedsInPrivate(tsx(...script));
});

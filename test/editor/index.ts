import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';
import TallyReporter from '../../scripts/tally-reporter';

/** VS Code calls this in its extension host. By then each test is a bundle beside this file. */
export async function run(): Promise<void> {
  const mocha = new Mocha({
    reporter: TallyReporter,
    timeout: 60_000,
    grep: process.env.GOMOKU_GREP,
    forbidOnly: !process.env.GOMOKU_GREP,
  });
  for (const file of readdirSync(__dirname).sort()) {
    if (file.endsWith('.test.js')) mocha.addFile(join(__dirname, file));
  }
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} failed in the extension host.`);
}

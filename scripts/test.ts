// Runs every test, or the suites (unit, editor, e2e) and end-to-end files named as arguments.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root, scratchFolder } from './checkout';
import { NO_CHROMIUM, provideChromium } from './chromium';
import { NO_CODE_SERVER, provideCodeServer } from './code-server-releases';
import { succeedsInPrivate } from './private-network';
import { type Command, exitWith, succeeds, tsx } from './programs';

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { grep: { type: 'string' }, 'forbid-skips': { type: 'boolean' } },
});

function mocha(...args: string[]): Command {
  return [
    process.execPath,
    require.resolve('mocha/bin/mocha.js'),
    ...['--reporter', join(root, 'scripts/tally-reporter.ts')],
    ...(flags.grep ? ['--grep', flags.grep] : ['--forbid-only']),
    ...args,
  ];
}

/** A suite that crashes, or holds no test, counts as one failure. */
function tallyOf(run: (env: NodeJS.ProcessEnv) => boolean): Tally {
  const file = join(scratchFolder(), 'tally.json');
  const succeeded = run({ ...process.env, GOMOKU_TALLY: file, GOMOKU_GREP: flags.grep });
  const tally: Tally = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : { passed: 0, failed: 0, skipped: 0 };
  if (tally.failed > 0 || (succeeded && tally.passed + tally.skipped > 0)) return tally;
  console.error('This suite crashed, or ran no test.');
  return { ...tally, failed: 1 };
}

/** Installs what a window in a browser needs, and says what could not be had. */
function missingForBrowser(): string | undefined {
  if (!provideCodeServer()) return NO_CODE_SERVER;
  return provideChromium() ? undefined : NO_CHROMIUM;
}

function unit(): Tally {
  return tallyOf((env) => succeedsInPrivate(mocha(), env));
}

function editor(): Tally {
  const script = join(root, 'scripts/editor-suite.ts');
  const missing = missingForBrowser();
  if (!missing) return tallyOf((env) => succeedsInPrivate(tsx(script), env));
  console.warn(`${missing}\nUsing desktop VS Code instead.`);
  return tallyOf((env) => succeeds(tsx(script, '--desktop'), { env }));
}

function e2e(files = ['test/e2e/*.test.ts']): Tally {
  const options = ['--no-config', '--require', 'tsx/cjs', '--timeout', '5m', '--exit'];
  const command = mocha(...options, ...files);
  const missing = missingForBrowser();
  if (!missing) {
    provideCodeServer('oldest');
    return tallyOf((env) => succeedsInPrivate(command, env));
  }
  console.warn(`${missing}\nSkipping the end-to-end tests.`);
  const listed = tallyOf((env) => succeeds([...command, '--dry-run'], { env, stdio: 'ignore' }));
  return { passed: 0, failed: listed.failed, skipped: listed.passed + listed.skipped };
}

const suites: Record<string, () => Tally> = { unit, editor, e2e };

exitWith(async () => {
  process.chdir(root);
  const chosen = positionals.length > 0 ? positionals : Object.keys(suites);
  const tallies = chosen.map((name) => {
    console.log(`\n== ${name}`);
    return name in suites ? suites[name]() : e2e([name]);
  });
  const total = (count: keyof Tally): number => tallies.reduce((sum, t) => sum + t[count], 0);
  // A unit test is skipped only for want of other people's data, which no script can install.
  const needTools = tallies.filter((_, i) => chosen[i] !== 'unit');
  const forbidden = flags['forbid-skips'] ? needTools.reduce((sum, t) => sum + t.skipped, 0) : 0;
  const skipped = total('skipped') - forbidden;
  const failed = total('failed') + forbidden;
  if (forbidden > 0) console.error(`Skipped tests count as failures, and there were ${forbidden}.`);
  console.log(
    `${total('passed')} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`,
  );
  return failed === 0;
});

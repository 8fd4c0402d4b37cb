import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Program } from '../../src/engine/computer';
import { type Rule, RULES } from '../../src/game/five';
import { loadBundled } from './bundled';

/** Runs a script from a bundle of itself, and turns whatever stops it into a failing exit. */
export function runScript(usage: string, main: () => Promise<void> | void): void {
  if (!process.env.GOMOKU_BUNDLED) return loadBundled(process.argv[1]);
  Promise.resolve()
    .then(main)
    .catch((error: unknown) => {
      console.error(`${error instanceof Error ? error.message : String(error)}\n\n${usage}`);
      process.exit(1);
    });
}

export function wholeNumber(option: string, text: string, least = 1, most = Infinity): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  const range = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
  throw new Error(`--${option} must be a whole number, ${range}, not "${text}".`);
}

export function ruleNamed(name: string): Rule {
  const rule = RULES.find((each) => each === name);
  if (!rule) throw new Error(`--rule must be one of ${RULES.join(', ')}, not "${name}".`);
  return rule;
}

/** A `.js` file is run by this Node. */
export function programAt(path: string): Program {
  const file = resolve(path);
  if (!existsSync(file)) throw new Error(`There is no program at ${file}.`);
  return file.endsWith('.js') ? { path: process.execPath, args: [file] } : { path: file, args: [] };
}

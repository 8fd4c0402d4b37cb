// Feeds mutated input to every reader of outside data: `npm run fuzz -- [--runs N] [--seed N] [name…]`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './checkout';
import { fuzz } from './fuzz/fuzzer';
import { networkTargets } from './fuzz/network-targets';
import { recordTargets } from './fuzz/record-targets';
import { storeTargets } from './fuzz/store-targets';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '20000' }, seed: { type: 'string', default: '1' } },
});
const [runs, seed] = [Number(values.runs), Number(values.seed)];
const all = [...recordTargets(), ...networkTargets(), ...storeTargets()];
const targets = all.filter(({ name }) => positionals.length === 0 || positionals.includes(name));

if (targets.length < positionals.length || !Number.isInteger(seed) || !(runs > 0)) {
  const names = all.map(({ name }) => name).join(' | ');
  console.error(`Usage: npm run fuzz -- [--runs N] [--seed N] [${names}]…`);
  process.exit(2);
}

for (const target of targets) {
  const { outcomes, slowestMs, finding } = fuzz(target, runs, seed);
  if (finding) {
    const folder = join(root, '.cache', 'fuzz');
    const file = join(folder, `${target.name}-${seed}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, finding.input);
    console.error(`${target.name}: failed on ${file}\n`, finding.error);
    process.exitCode = 1;
  } else {
    console.log(
      `${target.name}: ${runs} inputs, ${outcomes} kinds of outcome, slowest ${slowestMs.toFixed(0)} ms`,
    );
  }
}

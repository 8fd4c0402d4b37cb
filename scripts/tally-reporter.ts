import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

/** Mocha's usual report, with the counts also left in a file for `npm test` to add up. */
export = class TallyReporter extends Mocha.reporters.Spec {
  constructor(runner: Mocha.Runner, options: Mocha.MochaOptions) {
    super(runner, options);
    runner.once('end', () => {
      const { passes: passed, failures: failed, pending: skipped } = this.stats;
      const file = process.env.GOMOKU_TALLY;
      if (file) writeFileSync(file, JSON.stringify({ passed, failed, skipped }));
    });
  }
};

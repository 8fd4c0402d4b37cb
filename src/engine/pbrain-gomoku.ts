import { createInterface } from 'node:readline';
import type { Rule } from '../game/five';
import { place } from '../game/position';
import { PbrainSession } from './pbrain-session';
import { seededRandom } from './random';
import { scatter } from './scatter';
import { think } from './think';

const WARM_UP_NODES = 300_000;
let warmUpLeft = WARM_UP_NODES;

/** Plays quick games before the first real one, so that V8 compiles the search off the clock. */
function warmUp(rule: Rule, size: number): void {
  const random = seededRandom(1);
  while (warmUpLeft > 0) {
    let position = scatter(rule, size, 4, random);
    while (!position.ending && warmUpLeft > 0) {
      const { move, nodes } = think(position, { nodes: 5000 });
      position = place(position, move);
      warmUpLeft -= nodes + 1;
    }
  }
}

const session = new PbrainSession(warmUp);
createInterface({ input: process.stdin }).on('line', (line) => {
  if (line.trim().toUpperCase() === 'END') process.exit(0);
  const replies = session.receive(line);
  if (replies.length > 0) process.stdout.write(`${replies.join('\n')}\n`);
});

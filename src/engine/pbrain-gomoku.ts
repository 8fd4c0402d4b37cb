import { createInterface } from 'node:readline';
import { RULES } from '../game/five';
import { DEFAULT_SIZE } from '../game/point';
import { place } from '../game/position';
import { PbrainSession } from './pbrain-session';
import { seededRandom } from './random';
import { scatter } from './scatter';
import { think } from './think';

const WARM_UP_MS = 700;
const WARM_UP_MOVE_MS = 3;

/**
 * Plays quick games before the answer to START, which no turn's clock counts. The tables get
 * filled, and V8 compiles the search, which would otherwise make the first moves weak and late.
 */
function warmUp(): void {
  const random = seededRandom(1);
  const end = performance.now() + WARM_UP_MS;
  for (let game = 0; performance.now() < end || game < RULES.length; game++) {
    let position = scatter(RULES[game % RULES.length], DEFAULT_SIZE, 4, random);
    do {
      const { move } = think(position, { deadline: performance.now() + WARM_UP_MOVE_MS });
      position = place(position, move);
    } while (!position.ending && performance.now() < end);
  }
}

warmUp();
const session = new PbrainSession();
createInterface({ input: process.stdin }).on('line', (line) => {
  if (line.trim().toUpperCase() === 'END') process.exit(0);
  const replies = session.receive(line);
  if (replies.length > 0) process.stdout.write(`${replies.join('\n')}\n`);
});

import { simulate } from '../test/table/simulation';

const [runs = 100_000, firstSeed = 0] = process.argv.slice(2).map(Number);
if (!Number.isInteger(runs) || !Number.isInteger(firstSeed)) {
  throw new Error('Usage: npm run simulate -- [runs] [first seed]');
}
const { events, rounds, dials, restarts } = simulate(runs, firstSeed);
console.log(
  `${runs} runs ended with equal logs: ${events} events, ${rounds} rounds, ${dials} redials, ${restarts} restarts.`,
);

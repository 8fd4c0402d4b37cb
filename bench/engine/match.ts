import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/engine/random';
import { MAX_SIZE, MIN_SIZE } from '../../src/game/point';
import { ruleNamed, runScript, wholeNumber } from './command-line';
import { contestantNamed } from './contestant';
import { Account, playGame } from './game';
import { scoreInterval } from './interval';
import { balancedOpening, makeOpening, readOpenings } from './openings';

const USAGE = `Usage: npm run match -- <player> <rival> [options]
A player is the path of a Gomocup program, or level1 to level5.
  --games 100          played in pairs, with colours swapped
  --ms 100             the player's limit for a move
  --rival-ms <ms>      the rival's limit, if it differs
  --rule freestyle     or standard, or renju
  --size 15
  --openings <file>    in Gomocup's format; otherwise balanced ones are made
  --seed 1
  --max-moves 400      a game this long is drawn
  --record <file>      appends each game, in the openings' format`;

const OPTIONS = {
  games: { type: 'string', default: '100' },
  ms: { type: 'string', default: '100' },
  'rival-ms': { type: 'string' },
  rule: { type: 'string', default: 'freestyle' },
  size: { type: 'string', default: '15' },
  openings: { type: 'string' },
  seed: { type: 'string', default: '1' },
  'max-moves': { type: 'string', default: '400' },
  record: { type: 'string' },
} as const;

const PAIRS_BETWEEN_REPORTS = 10;

function standing(player: Account, rival: Account, pairs: readonly number[]): string {
  const { mean, low, high } = scoreInterval(pairs);
  const games = 2 * pairs.length;
  const draws = games - player.wins - rival.wins;
  const [score, from, to] = [mean, low, high].map((share) => (100 * share).toFixed(1));
  return `${games} games: +${player.wins} -${rival.wins} =${draws}, ${score}% (95%: ${from} to ${to})`;
}

runScript(USAGE, async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 2) throw new Error('Name a player and a rival.');
  const games = wholeNumber('games', values.games);
  const limits = [
    wholeNumber('ms', values.ms),
    wholeNumber('rival-ms', values['rival-ms'] ?? values.ms),
  ];
  const rule = ruleNamed(values.rule);
  const size = wholeNumber('size', values.size, MIN_SIZE, MAX_SIZE);
  const maxMoves = wholeNumber('max-moves', values['max-moves']);
  const seed = wholeNumber('seed', values.seed);
  const given = values.openings ? readOpenings(values.openings, rule, size) : undefined;
  const [forOpenings, forLevels] = [seededRandom(seed), seededRandom(-seed)];
  const [player, rival] = positionals.map(
    (name, i) => new Account(contestantNamed(name, limits[i], forLevels)),
  );

  const pairs: number[] = [];
  while (2 * pairs.length < games) {
    if (pairs.length > 0 && pairs.length % PAIRS_BETWEEN_REPORTS === 0) {
      console.error(
        [standing(player, rival, pairs), player.describe(), rival.describe()].join(' | '),
      );
    }
    const opening =
      given?.[pairs.length % given.length] ?? balancedOpening(rule, size, forOpenings);
    const lead = player.wins - rival.wins;
    for (const [first, second] of [
      [player, rival],
      [rival, player],
    ]) {
      const { position, winner } = await playGame(opening, first, second, maxMoves);
      if (winner) winner.wins++;
      if (values.record) appendFileSync(values.record, `${makeOpening(position)}\n`);
    }
    pairs.push(0.5 + (player.wins - rival.wins - lead) / 4);
  }
  console.log([standing(player, rival, pairs), player.describe(), rival.describe()].join('\n'));
  player.contestant.end();
  rival.contestant.end();
});

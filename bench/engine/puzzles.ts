import { parseArgs } from 'node:util';
import { analyse } from '../../src/engine/analysis';
import { between, seededRandom } from '../../src/engine/random';
import { forgetTranspositions } from '../../src/engine/transpositions';
import { DEFAULT_SIZE } from '../../src/game/point';
import { play, type Position, undo } from '../../src/game/position';
import { ruleNamed, runScript, wholeNumber } from './command-line';
import { type Contestant, programContestant } from './contestant';
import { readOpenings } from './openings';
import { makePuzzle, type Puzzle, readPuzzles } from './puzzle';
import { parseOpinion } from './report';

const USAGE = `Usage:
  npm run puzzles -- solve <puzzles.jsonl> [--ms 500]
  npm run -s puzzles -- make <program> <games> [--ms 500] [--rule freestyle] [--seed 1] > puzzles.jsonl
The games are those that "npm run match" records. The program must report a proof as "Eval +M9".`;

const OPTIONS = {
  ms: { type: 'string', default: '500' },
  rule: { type: 'string', default: 'freestyle' },
  seed: { type: 'string', default: '1' },
} as const;

const [SHORTEST, LONG, LONGEST] = [9, 15, 25];
/** The rest of the time is for playing the win out. */
const SEARCH_SHARE = 0.9;

/** The length of the win that the program proves for the colour to move, if it proves one. */
async function prove(program: Contestant, position: Position): Promise<number | undefined> {
  const reply = await program.move(position);
  if (!reply.ok) throw new Error(`${program.name} failed: ${JSON.stringify(reply.error)}.`);
  const opinion = parseOpinion(reply.value.report);
  return opinion && 'pliesToFive' in opinion && opinion.pliesToFive > 0
    ? opinion.pliesToFive
    : undefined;
}

/** At most one puzzle from each game: a turn of the winner's, some way before the end. */
async function make(prover: Contestant, games: readonly Position[], seed: number): Promise<void> {
  const random = seededRandom(seed);
  for (const game of games) {
    const back = between(random, SHORTEST, LONGEST) | 1;
    if (game.ending?.reason !== 'five' || back >= game.moves.length) continue;
    const position = undo(game, back);
    const plies = await prove(prover, position);
    if (plies && plies >= SHORTEST && plies <= LONGEST)
      console.log(makePuzzle({ position, plies }));
  }
}

/** Whether the analysis behind hints and reviews gives, in time, a line that the referee calls won. */
function isSolved({ position }: Puzzle, ms: number): boolean {
  forgetTranspositions();
  const askedAt = performance.now();
  const { forcedWin = [] } = analyse(position, { deadline: askedAt + ms * SEARCH_SHARE });
  const isInTime = performance.now() - askedAt <= ms;
  let end = position;
  for (const move of forcedWin) {
    const played = play(end, move);
    if (!played.ok) return false;
    end = played.value;
  }
  return isInTime && end.ending?.reason === 'five' && end.ending.winner === position.toMove;
}

function solve(puzzles: readonly Puzzle[], ms: number): void {
  const solved = new Set(puzzles.filter((puzzle) => isSolved(puzzle, ms)));
  const long = puzzles.filter(({ plies = 0 }) => plies >= LONG);
  const share = (among: readonly Puzzle[]): string =>
    `${among.filter((puzzle) => solved.has(puzzle)).length} of ${among.length}`;
  console.log(`Solved ${share(puzzles)} within ${ms} ms each`);
  if (long.length > 0) console.log(`Of ${LONG} plies or more: ${share(long)}`);
}

runScript(USAGE, async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, ...paths] = positionals;
  const ms = wholeNumber('ms', values.ms);
  if (command === 'solve' && paths.length === 1) return solve(readPuzzles(paths[0]), ms);
  if (command !== 'make' || paths.length !== 2)
    throw new Error('Say what to do, and with which files.');
  const games = readOpenings(paths[1], ruleNamed(values.rule), DEFAULT_SIZE);
  const prover = programContestant(paths[0], ms);
  await make(prover, games, wholeNumber('seed', values.seed));
  prover.end();
});

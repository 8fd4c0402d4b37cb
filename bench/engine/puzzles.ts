import { parseArgs } from 'node:util';
import { between, seededRandom } from '../../src/engine/random';
import { DEFAULT_SIZE } from '../../src/game/point';
import { type Position, undo } from '../../src/game/position';
import { ruleNamed, runScript, wholeNumber } from './command-line';
import { type Contestant, programContestant } from './contestant';
import { readOpenings } from './openings';
import { makePuzzle, type Puzzle, readPuzzles } from './puzzle';
import { parseOpinion } from './report';

const USAGE = `Usage:
  npm run puzzles -- solve <program> <puzzles.jsonl> [--ms 500]
  npm run -s puzzles -- make <program> <games> [--ms 500] [--rule freestyle] [--seed 1] > puzzles.jsonl
The games are those that "npm run match" records. The program must report a proof as "Eval +M9".`;

const OPTIONS = {
  ms: { type: 'string', default: '500' },
  rule: { type: 'string', default: 'freestyle' },
  seed: { type: 'string', default: '1' },
} as const;

const [SHORTEST, LONG, LONGEST] = [9, 15, 25];

/** The length of the win that the program proves for the colour to move, if it proves one. */
async function prove(program: Contestant, position: Position): Promise<number | undefined> {
  const reply = await program.move(position);
  if (!reply.ok) throw new Error(`${program.name} failed: ${reply.error}.`);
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

async function solve(solver: Contestant, puzzles: readonly Puzzle[]): Promise<void> {
  const solved = new Set<Puzzle>();
  for (const puzzle of puzzles) if (await prove(solver, puzzle.position)) solved.add(puzzle);
  const long = puzzles.filter(({ plies = 0 }) => plies >= LONG);
  const share = (among: readonly Puzzle[]): string =>
    `${among.filter((puzzle) => solved.has(puzzle)).length} of ${among.length}`;
  console.log(`Proved ${share(puzzles)} within ${solver.turnMs} ms each`);
  if (long.length > 0) console.log(`Of ${LONG} plies or more: ${share(long)}`);
}

runScript(USAGE, async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, path, file] = positionals;
  if (!['solve', 'make'].includes(command) || positionals.length !== 3) {
    throw new Error('Say what to do, with which program and which file.');
  }
  const program = programContestant(path, wholeNumber('ms', values.ms));
  if (command === 'solve') await solve(program, readPuzzles(file));
  else {
    const games = readOpenings(file, ruleNamed(values.rule), DEFAULT_SIZE);
    await make(program, games, wholeNumber('seed', values.seed));
  }
  program.end();
});

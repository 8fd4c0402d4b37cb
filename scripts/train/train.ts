import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { programAt, ruleNamed, runScript, wholeNumber } from '../../bench/engine/command-line';
import { OutsideEngine } from '../../src/engine/outside-engine';
import { seededRandom, shuffled } from '../../src/engine/random';
import type { Weights } from '../../src/engine/weight-layout';
import { fitEvaluation } from './fit-evaluation';
import { fitOrdering } from './fit-ordering';
import { type Lesson, playLesson } from './lessons';
import { samplesOf } from './samples';

const USAGE = `Usage:
  npm run train -- play <program> <lessons.jsonl> [--games 1000] [--nodes 3000] [--rule freestyle] [--seed 1]
  npm run train -- fit <lessons.jsonl>... [--epochs 8] [--seed 1] [--out src/engine/weights.generated.json]`;

const OPTIONS = {
  games: { type: 'string', default: '1000' },
  nodes: { type: 'string', default: '3000' },
  rule: { type: 'string', default: 'freestyle' },
  epochs: { type: 'string', default: '8' },
  seed: { type: 'string', default: '1' },
  out: { type: 'string', default: 'src/engine/weights.generated.json' },
} as const;
type Options = Record<keyof typeof OPTIONS, string>;

/** Has a Gomocup program play itself, and appends the games to `file`. */
async function play(path: string, file: string, options: Options): Promise<void> {
  const games = wholeNumber('games', options.games);
  const rule = ruleNamed(options.rule);
  const random = seededRandom(wholeNumber('seed', options.seed));
  const settings = [`max_node ${wholeNumber('nodes', options.nodes)}`];
  const teachers = [0, 1].map(() => new OutsideEngine(programAt(path), settings));
  try {
    for (let played = 0; played < games;) {
      const lesson = await playLesson(teachers, rule, random);
      if (!lesson.ok)
        throw new Error(
          `The teacher failed after ${played} games: ${JSON.stringify(lesson.error)}.`,
        );
      if (lesson.value.steps.length === 0) continue;
      appendFileSync(file, `${JSON.stringify(lesson.value)}\n`);
      played++;
    }
  } finally {
    for (const teacher of teachers) teacher.end();
  }
}

function readLessons(file: string): Lesson[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line, i) => {
    if (/^\{"rule":.*"steps":.*\}\s*$/.test(line)) return JSON.parse(line) as Lesson;
    throw new Error(`Line ${i + 1} of ${file} is not a game written by "train play".`);
  });
}

function fit(files: readonly string[], options: Options): void {
  const epochs = wholeNumber('epochs', options.epochs);
  const random = seededRandom(wholeNumber('seed', options.seed));
  const lessons = shuffled(random, files.flatMap(readLessons));
  const { positions, choices } = samplesOf(lessons);
  console.log(`${lessons.length} games: ${positions.length} positions, ${choices.length} choices`);
  const evaluation = fitEvaluation(positions, epochs, random);
  console.log(`Evaluation: held-out loss ${evaluation.loss.toFixed(4)}`);
  // The ordering is linear, and settles sooner.
  const { ordering, loss } = fitOrdering(choices, Math.ceil(epochs / 3), random);
  console.log(`Move ordering: held-out loss ${loss.toFixed(4)}`);
  const weights: Weights = { ...evaluation.weights, ordering };
  const madeBy = `npm run train -- fit <${lessons.length} games> --epochs ${epochs} --seed ${options.seed}`;
  writeFileSync(options.out, `${JSON.stringify({ madeBy, ...weights })}\n`);
}

runScript(USAGE, async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, ...paths] = positionals;
  if (command === 'play' && paths.length === 2) return play(paths[0], paths[1], values);
  if (command === 'fit' && paths.length > 0) return fit(paths, values);
  throw new Error('Say what to do, and with which files.');
});

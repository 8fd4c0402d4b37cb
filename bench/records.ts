import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../scripts/checkout';
import { between, seededRandom, shuffled } from '../src/engine/random';
import { type Point, pointsOf } from '../src/game/point';
import { makeSgfPoint } from '../src/records/sgf-values';
import { History } from '../src/store/history';
import { withRunningScores } from '../src/study/running-score';
import type { EditorWindow } from '../test/e2e/harness';
import { sampleRound } from '../test/study/sample-round';
import { type Measurement, ms, quantile, repeated, timed } from './measurement';

const ROUNDS = 10_000;

/** A game between two weak settings of the engine, so it has mistakes to find. */
const FORTY_MOVES =
  'h8 i9 e4 i10 i8 j8 h10 h9 j9 f8 e6 h7 f7 e9 e5 e7 e3 e2 d5 f9 ' +
  'g9 g8 e10 d8 f10 i7 g5 f5 f4 j11 k12 e8 c8 i6 j5 h6 c4 b3 d4 g4';

/** The history's own share of Open Past Game, and what a finished round pays to be kept. */
export async function measureHistory(): Promise<Measurement[]> {
  const history = filledHistory(scratchFolder());
  const list = await repeated(() => timed(async () => withRunningScores(await history.list())));
  const add = await repeated(() => timed(() => history.add(sampleRound(ROUNDS))));
  return [
    ms('Read and score 10,000 past rounds, first time', list[0]),
    ms('Read and score 10,000 past rounds, median', quantile(list, 0.5)),
    ms('Add a round to 10,000, median', quantile(add, 0.5)),
  ];
}

/** Each file is read in a new process, so that none finds the code warm or the heap grown. */
export function measureReaders(): Measurement[] {
  const script = `
    const { readRecords } = require(${JSON.stringify(join(__dirname, '../src/records/read-records.ts'))});
    const text = require('node:fs').readFileSync(process.argv[1], 'utf8');
    gc();
    const [heap, start] = [process.memoryUsage().heapUsed, performance.now()];
    const reading = readRecords(text);
    const ms = performance.now() - start;
    gc();
    if (!reading.ok || reading.value.some((game) => game.problem)) throw new Error('Misread.');
    console.log(JSON.stringify([ms, (process.memoryUsage().heapUsed - heap) / 2 ** 20]));`;
  const file = join(scratchFolder(), 'record.sgf');
  return Object.entries({ collection, library }).flatMap(([kind, make]) =>
    [1, 10].flatMap((megabytes): Measurement[] => {
      writeFileSync(file, make(megabytes * 2 ** 20));
      const args = ['--expose-gc', '--require', require.resolve('tsx/cjs'), '-e', script, file];
      const [time, heap] = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
      const what = `an SGF ${kind} of ${megabytes} MB`;
      return [ms(`Read ${what}`, time), { what: `Heap kept for ${what}`, value: heap, unit: 'MB' }];
    }),
  );
}

/** Needs a window with no board open. It replaces that editor's history. */
export async function measureInEditor(window: EditorWindow): Promise<Measurement[]> {
  await openMoves(window, FORTY_MOVES);
  const review = await timed(async () => {
    await window.board.button('Review').click();
    await window.board.frame.getByText(/Mistakes:|No mistakes/).waitFor();
  });
  await window.runCommand('View: Close All Editors');

  const history = filledHistory(join(window.editor.globalStorage, 'history'));
  const openings = await repeated(() => timePastGames(window));
  await history.deleteAll();
  history.add(sampleRound(0));
  const floor = await repeated(() => timePastGames(window));
  await history.deleteAll();

  const everyPoint = shuffled(seededRandom(3), pointsOf(20));
  await openMoves(window, `(;SZ[20]${sgfMoves(everyPoint)})`);
  const steps = await timeSteps(window, everyPoint.length);
  await window.runCommand('View: Close All Editors');
  return [
    ms('Open Past Game with 1 round, median', quantile(floor, 0.5)),
    ms('Open Past Game with 10,000 rounds, first time', openings[0]),
    ms('Open Past Game with 10,000 rounds, median', quantile(openings, 0.5)),
    ms('A step in a 400-move record, median', quantile(steps, 0.5)),
    ms('A step in a 400-move record, 95th percentile', quantile(steps, 0.95)),
    ms('Review of 40 moves', review),
  ];
}

async function openMoves(window: EditorWindow, text: string): Promise<void> {
  // Only a page that has the focus may write to the clipboard.
  await window.page.locator('.editor-group-container').first().click();
  await window.page.evaluate((moves) => navigator.clipboard.writeText(moves), text);
  await window.runCommand('Gomoku: Open Moves from Clipboard');
  await window.board.button('Review').waitFor();
}

/** From the click on the command to the first row of the list, both seen inside the page. */
async function timePastGames(window: EditorWindow): Promise<number> {
  const shown = window.page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        let start = NaN;
        addEventListener('click', () => (start = performance.now()), { capture: true, once: true });
        new MutationObserver((_, observer) => {
          const row = document.querySelector('.quick-input-list .monaco-list-row');
          if (!start || !row?.textContent?.includes('Score')) return;
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await window.runCommand('Gomoku: Open Past Game');
  const time = await shown;
  await window.page.keyboard.press('Escape');
  return time;
}

/** Steps back once a frame. Each time runs from the key until style and layout are done. */
function timeSteps(window: EditorWindow, count: number): Promise<number[]> {
  return window.board.frame.locator('h1').evaluate(async (heading, steps) => {
    const times = [];
    for (let step = 0; step < steps; step++) {
      await new Promise(requestAnimationFrame);
      const changed = new Promise((resolve) =>
        new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(heading, {
          subtree: true,
          characterData: true,
        }),
      );
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '[', bubbles: true }));
      await changed;
      heading.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, count);
}

function filledHistory(directory: string): History {
  const history = new History(directory);
  const random = seededRandom(1);
  for (let number = 0; number < ROUNDS; number++) {
    const opponent = between(random, 10, 40);
    const round = sampleRound(number - ROUNDS, {
      id: `${crypto.randomUUID()}/first/${number}`,
      moves: shuffled(random, pointsOf(15)).slice(0, between(random, 20, 80)),
      names: { black: 'Ada', white: `Colleague ${opponent}` },
      opponentId: String(opponent).repeat(32),
    });
    history.add(round);
  }
  return history;
}

/** Many games of 50 moves. */
function collection(bytes: number): string {
  const random = seededRandom(2);
  let text = '';
  while (text.length < bytes) {
    const moves = sgfMoves(shuffled(random, pointsOf(15)).slice(0, 50));
    text += `(;GM[4]SZ[15]PB[Player ${text.length}]PW[Opponent]RE[B+R]${moves})\n`;
  }
  return text;
}

/** One game that branches up to four ways at every move, with a label on each. */
function library(bytes: number): string {
  const points = shuffled(seededRandom(2), pointsOf(15));
  const nodes = bytes / '(;B[aa]LB[aa:A])'.length;
  // Numbered as in a heap: the children of node n are 4n + 1 to 4n + 4.
  const branches = (parent: number, depth: number): string =>
    [1, 2, 3, 4]
      .filter((way) => 4 * parent + way < nodes)
      .map((way) => {
        const move = `${'BW'[depth % 2]}[${makeSgfPoint(points[4 * depth + way])}]`;
        return `(;${move}LB[aa:A]${branches(4 * parent + way, depth + 1)})`;
      })
      .join('');
  return `(;GM[4]SZ[15]${branches(0, 0)})`;
}

function sgfMoves(points: readonly Point[]): string {
  return points.map((point, index) => `;${'BW'[index % 2]}[${makeSgfPoint(point)}]`).join('');
}

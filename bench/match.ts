import { setTimeout as sleep } from 'node:timers/promises';
import type { EditorWindow } from '../test/e2e/harness';
import { seat } from '../test/e2e/steps';
import { Office } from '../test/table/office';
import { type ClickTimes, connectRelay, type Pair, timeRound, withTwoWindows } from './click';
import { type Measurement, ratio } from './measurement';
import { report } from './probe/report';

const IDLE_MS = 30_000;
/** Once a process falls idle, V8 shrinks its heap a few times, and then no more. */
const TIDYING_MS = 45_000;
/** VS Code's own timers, from a closing tab or palette, have run out by then. */
const SETTLE_MS = 6000;

/** The first round alone, which is quick enough to tune by. */
export function measureClicks(): Promise<Measurement[]> {
  return withTwoWindows(async (windows) => {
    await seat(...windows);
    return byStage(await timeBesideRelay(windows));
  });
}

/** A match of 200 rounds between two editors: its last clicks, and what it leaves behind. */
export function measureLongMatch(): Promise<Measurement[]> {
  return withTwoWindows(async (windows) => {
    const [host] = windows;
    // Code that loads on first use stays loaded, and is no leak.
    await seat(...windows);
    await playRounds(windows, 3);
    await exit(windows);
    await host.runCommand('Probe: Flush Code');
    const before = await report(host);

    await seat(...windows);
    await playRounds(windows, 199);
    const { product, relay } = await timeBesideRelay(windows);
    for (let i = 0; i < 50; i++) {
      await host.runCommand('View: Close All Editors');
      await host.status.click();
      await host.board.grid.waitFor();
    }
    await host.runCommand('Gomoku: Resign');
    await host.answerDialog('Resign');
    await host.waitForStatus('You lost');
    await exit(windows);
    await host.runCommand('Probe: Flush Code');
    const after = await report(host);
    return [
      ratio('Click to the other board, in round 200', product, relay),
      {
        what: 'Heap kept after 200 rounds, 50 reopenings and Exit',
        value: (after.heapUsed - before.heapUsed) / 2 ** 20,
        unit: 'MB',
      },
      {
        what: 'Of that, code that V8 compiled',
        value: (after.code - before.code) / 2 ** 20,
        unit: 'MB',
      },
      {
        what: 'Sockets and timers kept after the same',
        value: after.resources.length - before.resources.length,
        unit: '',
        detail: `${census(before.resources)} before; ${census(after.resources)} after`,
      },
    ];
  });
}

/** Both ends of a waiting game, in plain Node: an extension host's own idling would drown it. */
export async function measureIdling(): Promise<Measurement[]> {
  const office = new Office();
  await office.seat(office.person('Host'), office.person('Guest'));
  await sleep(TIDYING_MS);
  const before = process.cpuUsage();
  await sleep(IDLE_MS);
  const { user, system } = process.cpuUsage(before);
  office.close();
  const what = 'Share of a core while waiting for a move, both ends together';
  return [{ what, value: (user + system) / 10 / IDLE_MS, unit: '%' }];
}

function census(resources: string[]): string {
  const count = (kind: string): number => resources.filter((other) => other === kind).length;
  return [...new Set(resources)]
    .sort()
    .map((kind) => `${count(kind)} ${kind}`)
    .join(', ');
}

async function timeBesideRelay(windows: Pair<EditorWindow>): Promise<ClickTimes> {
  await connectRelay(windows);
  return timeRound(windows);
}

function byStage({ product, relay }: ClickTimes): Measurement[] {
  const stages = {
    'moves 1 to 200': [0, 200],
    'moves 1 to 40': [0, 40],
    'moves 161 to 200': [160, 200],
  };
  return Object.entries(stages).map(([name, range]) =>
    ratio(`Click to the other board, ${name}`, product.slice(...range), relay.slice(...range)),
  );
}

/** Rounds of nine moves and a rematch, each page answering the other as fast as it can. */
async function playRounds(windows: Pair<EditorWindow>, rounds: number): Promise<void> {
  const scripts = [
    ['A1', 'B1', 'C1', 'D1', 'E1', 'Accept'],
    ['A2', 'B2', 'C2', 'D2', 'Rematch'],
  ];
  await Promise.all(
    windows.map(({ board }, side) =>
      board.frame.locator('body').evaluate(
        async (body, [script, count]) => {
          for (let step = 0; step < count * script.length;) {
            const name = script[step % script.length];
            const isMyTurn = body.querySelector('h1')?.textContent === 'Your turn';
            const target =
              [...body.querySelectorAll('button')].find(
                ({ textContent }) => textContent === name,
              ) ??
              (isMyTurn && body.querySelector<HTMLElement>(`[aria-label^="${name}, empty"]`));
            const changed = new Promise((resolve) =>
              addEventListener('message', resolve, { once: true }),
            );
            if (target) {
              target.click();
              step++;
            }
            await changed;
          }
        },
        [scripts[side], rounds] as const,
      ),
    ),
  );
}

async function exit(windows: Pair<EditorWindow>): Promise<void> {
  for (const window of windows) {
    await window.runCommand('Gomoku: Exit');
    await window.runCommand('View: Close All Editors');
  }
  await sleep(SETTLE_MS);
}

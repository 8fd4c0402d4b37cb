import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import type { Computer, Program } from '../../src/engine/computer';
import { createComputer } from '../../src/engine/threaded-computer';
import type { OfferKind } from '../../src/game/event';
import { actionFor, attempt, type Match, startMatch } from '../../src/game/match';
import { fail, ok } from '../../src/game/result';
import { toAct } from '../../src/game/round';
import { DEFAULT_TERMS } from '../../src/game/terms';
import { useFolder } from './folder';
import { at, stones } from './positions';

const { signal } = new AbortController();
const FOREVER_MS = 1e9;
const QUIET = stones('H8 C3', 'H9 D4', 'black');
const START = startMatch(DEFAULT_TERMS);
const CENTRE = ok({ kind: 'move', point: at('H8') });

function afterMove(match: Match, name: string): Match {
  const next = attempt(
    match,
    toAct(match.round)!,
    actionFor(match, { kind: 'move', point: at(name) }),
  );
  assert.ok(next.ok);
  return next.value;
}

async function nextWorker(): Promise<Worker> {
  return (await once(process, 'worker'))[0];
}

describe('the threaded computer', () => {
  const { path, write } = useFolder();
  before(() => {
    const source = (name: string): string => join(__dirname, `../../src/engine/${name}.ts`);
    const entryPoints = ['engine-worker', 'pbrain-gomoku'].map(source);
    buildSync({ entryPoints, outdir: path('.'), bundle: true, platform: 'node' });
  });
  let computer: Computer;
  const create = (idleMs = FOREVER_MS, patienceMs = FOREVER_MS): Computer =>
    (computer = createComputer(path('engine-worker.js'), { idleMs, patienceMs }));
  beforeEach(() => create());
  afterEach(() => computer.dispose());

  it('answers overlapping calls, each with its own answer', async () => {
    const [move, won, lost] = await Promise.all([
      computer.decide(START, 'first', 3, signal),
      computer.analyse(stones('A1 B1 C1 D1', 'H8', 'black'), 50, signal),
      computer.analyse(stones('E8 F8 G8 H8', 'A1', 'white'), FOREVER_MS, signal),
    ]);
    assert.deepEqual(move, CENTRE);
    assert.deepEqual(won, ok({ best: at('E1'), winChance: 1, forcedWin: [at('E1')] }));
    assert.equal(lost.ok && lost.value.winChance, 0);
  });

  it('stops a search when aborted, so that the next call is answered', async () => {
    const stopper = new AbortController();
    const endless = [1, 2].map(() => computer.analyse(QUIET, FOREVER_MS, stopper.signal));
    await nextWorker();
    stopper.abort();
    assert.deepEqual(await Promise.all(endless), [fail('cancelled'), fail('cancelled')]);
    assert.deepEqual(await computer.decide(START, 'first', 1, signal), CENTRE);
  });

  it('cancels its calls and ends its worker when disposed', async () => {
    const endless = computer.analyse(QUIET, FOREVER_MS, signal);
    const exit = once(await nextWorker(), 'exit');
    computer.dispose();
    assert.deepEqual(await endless, fail('cancelled'));
    await exit;
  });

  it('releases an idle worker, and starts another when asked again', async () => {
    const answer = create(1).decide(START, 'first', 1, signal);
    const worker = await nextWorker();
    const exit = once(worker, 'exit');
    await answer;
    worker.ref();
    await exit;
    assert.deepEqual(await computer.decide(START, 'first', 1, signal), CENTRE);
  });

  it('retries when the worker dies, at work or at rest', async () => {
    const answer = computer.decide(START, 'first', 1, signal);
    const first = await nextWorker();
    const second = nextWorker();
    await first.terminate();
    assert.deepEqual(await answer, CENTRE);
    await (await second).terminate();
    assert.deepEqual(await computer.decide(START, 'first', 1, signal), CENTRE);
  });

  it('gives up on a worker that keeps dying', async () => {
    computer = createComputer(path('no-such-worker.js'));
    assert.deepEqual(await computer.analyse(QUIET, 10, signal), fail('worker-died'));
  });

  it('accepts take-backs, rematches and a draw offer that concedes, without a worker', async () => {
    computer = createComputer(path('no-such-worker.js'));
    const terms = { ...DEFAULT_TERMS, drawConcedes: true };
    for (const kind of ['take-back', 'rematch', 'rematch-swapped', 'draw'] satisfies OfferKind[]) {
      const match = { ...START, terms, offer: { kind, seat: 'second', number: 1 } } as const;
      const answer = await computer.decide(match, 'first', 5, signal);
      assert.deepEqual(answer, ok({ kind: 'accept', offer: kind }));
    }
  });

  describe('with an outside engine', () => {
    /** A program that logs what it is told, starts when asked, and runs `onMove` for a move. */
    function mock(onMove: string, onStart = 'console.log("OK")'): Program {
      const script = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        require('fs').appendFileSync(process.argv[2], line + '\\n');
        if (line === 'END') process.exit();
        if (line.startsWith('START')) { ${onStart} }
        if (line === 'RESTART') console.log('UNKNOWN');
        if (/^(BEGIN|TURN|DONE|PLAY)/.test(line)) { ${onMove} }
      });`;
      return {
        path: process.execPath,
        args: [write('mock.js', script), write('log $HOME.txt', '')],
      };
    }
    const shortClock = startMatch({ ...DEFAULT_TERMS, clock: { initialMs: 1000, incrementMs: 0 } });

    it('plays against this project’s own Gomocup program', async () => {
      const program = { path: process.execPath, args: [path('pbrain-gomoku.js')] };
      const match = afterMove(shortClock, 'H8');
      const answer = await computer.decide(match, 'second', program, signal);
      assert.ok(answer.ok && attempt(match, 'second', actionFor(match, answer.value)).ok);
    });

    it('sends only the new move while the game goes on, and the board after a take-back', async () => {
      const program = mock(
        'console.log("MESSAGE 1,1\\r" + (line === "TURN 2,12" ? "1,0" : "0,0"))',
      );
      const opened = afterMove(START, 'H8');
      for (const match of [opened, afterMove(afterMove(opened, 'A15'), 'C3'), opened]) {
        assert.ok((await computer.decide(match, 'second', program, signal)).ok);
      }
      const log = readFileSync(program.args[1], 'utf8').split('\n');
      const start = ['START 15', 'INFO rule 0', 'BOARD', '7,7,2', 'DONE'];
      const said = log.filter((line) => !/^(INFO time|END|$)/.test(line));
      assert.deepEqual(said, [...start, 'TURN 2,12', 'RESTART', ...start]);
    });

    it('lets it play a move that it only suggests', async () => {
      const program = mock('console.log(line === "PLAY 7,7" ? "7,7" : "SUGGEST 7,7")');
      assert.deepEqual(await computer.decide(START, 'first', program, signal), CENTRE);
    });

    it('stands in for it after a pass, which it would take for a change of colours', async () => {
      const renju = startMatch({ ...DEFAULT_TERMS, rule: 'renju' });
      const four = 'H8 G8 I8 A1 J8 A2 O15 A3 O13 A4 K8'.split(' ').reduce(afterMove, renju);
      const passed = attempt(four, 'second', actionFor(four, { kind: 'pass' }));
      assert.ok(passed.ok);
      const answer = await computer.decide(
        passed.value,
        'first',
        mock('console.log("0,10")'),
        signal,
      );
      assert.deepEqual(answer, ok({ kind: 'move', point: at('L8') }));
    });

    const failures: [string, () => Program, unknown][] = [
      ['is not there', () => ({ path: path('no-such-engine'), args: [] }), 'not-started'],
      ['has no path', () => ({ path: '', args: [] }), 'not-started'],
      ['crashes', () => mock('process.exit(3)'), 'crashed'],
      ['plays off the board', () => mock('console.log("15,15")'), 'illegal-move'],
      ['passes where it may not', () => mock('console.log("-1,-1")'), 'illegal-move'],
      ['refuses the size', () => mock('', 'console.log("ERROR size")'), { refusal: 'ERROR size' }],
      ['lacks a file', () => mock('console.log("ERROR 无模型")'), { refusal: 'ERROR 无模型' }],
    ];
    for (const [name, program, failure] of failures) {
      it(`reports one that ${name}`, async () => {
        assert.deepEqual(await computer.decide(START, 'first', program(), signal), fail(failure));
      });
    }

    it('reports one that hangs', async () => {
      const answer = await create(FOREVER_MS, 100).decide(shortClock, 'first', mock(''), signal);
      assert.deepEqual(answer, fail('hung'));
    });

    for (const when of ['idle', 'disposed', 'aborted', 'aborted behind a script']) {
      const isAborted = when.startsWith('aborted');
      it(`ends the program when ${when}`, async () => {
        // The program's end shows as the close of a connection that it holds to this test.
        const server = createServer().listen(0, '127.0.0.1');
        await once(server, 'listening');
        const { port } = server.address() as AddressInfo;
        const reply = isAborted ? '' : 'console.log("7,7")';
        const engine = mock(`require('net').connect(${port}, '127.0.0.1', () => { ${reply} })`);
        const script = `require('child_process').spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;
        const wrapped = { path: process.execPath, args: ['-e', script, ...engine.args] };
        const program = when.endsWith('script') ? wrapped : engine;
        const stopper = new AbortController();
        const answer = create(when === 'idle' ? 1 : FOREVER_MS).decide(
          START,
          'first',
          program,
          stopper.signal,
        );
        const [socket] = (await once(server, 'connection')) as [Socket];
        const closed = new Promise((resolve) =>
          socket.on('error', resolve).on('close', resolve).resume(),
        );
        if (isAborted) stopper.abort();
        assert.deepEqual(await answer, isAborted ? fail('cancelled') : CENTRE);
        if (when === 'disposed') computer.dispose();
        await closed;
        server.close();
      });
    }
  });
});

import { isDeepStrictEqual } from 'node:util';
import type { Intent, Seat } from '../game/event';
import type { Match } from '../game/match';
import type { Position } from '../game/position';
import { ok, type Result } from '../game/result';
import type { Round } from '../game/round';
import {
  type Analysis,
  type Computer,
  type EngineFailure,
  type Level,
  type Program,
  TOP_LEVEL,
} from './computer';
import { EngineThread } from './engine-thread';
import { OutsidePlayer } from './outside-player';

export interface Timeouts {
  /** How long the worker, or an outside engine, is kept with nothing to do. */
  readonly idleMs: number;
  /** How long past its time an outside engine may stay silent. */
  readonly patienceMs: number;
}

const TIMEOUTS: Timeouts = { idleMs: 60_000, patienceMs: 10_000 };

export function createComputer(workerPath: string, timeouts = TIMEOUTS): Computer {
  return new ThreadedComputer(workerPath, timeouts);
}

class ThreadedComputer implements Computer {
  private readonly thread: EngineThread;
  private outside?: OutsidePlayer;
  private readonly calls = new Set<AbortController>();

  constructor(
    workerPath: string,
    private readonly timeouts: Timeouts,
  ) {
    this.thread = new EngineThread(workerPath, timeouts.idleMs);
  }

  decide(
    { round, offer, terms }: Match,
    seat: Seat,
    strength: Level | Program,
    signal: AbortSignal,
  ): Promise<Result<Intent, EngineFailure>> {
    const offered = offer && offer.seat !== seat ? offer.kind : undefined;
    // Take-backs and rematches are free, and where a draw offer concedes, accepting it wins.
    if (offered && (offered !== 'draw' || terms.drawConcedes)) {
      return Promise.resolve(ok({ kind: 'accept', offer: offered }));
    }
    const isDrawOffered = offered === 'draw';
    return this.call(signal, (stop) => {
      if (typeof strength !== 'number' && !isDrawOffered && isPlainTurn(round)) {
        return this.playerFor(strength).move(round, seat, stop);
      }
      // The built-in engine answers what an outside one is not asked.
      const level = typeof strength === 'number' ? strength : TOP_LEVEL;
      const seed = Math.floor(Math.random() * 2 ** 30);
      const question = { round, seat, level, seed, isDrawOffered };
      return this.thread.ask({ kind: 'decide', question }, stop);
    });
  }

  analyse(
    position: Position,
    budgetMs: number,
    signal: AbortSignal,
  ): Promise<Result<Analysis, EngineFailure>> {
    const task = { kind: 'analyse', position, budgetMs } as const;
    return this.call(signal, (stop) => this.thread.ask(task, stop));
  }

  dispose(): void {
    for (const call of this.calls) call.abort();
    this.thread.release();
    this.outside?.release();
  }

  /** Gives `work` a signal that is aborted by the caller's, and by `dispose`. */
  private async call<T>(signal: AbortSignal, work: (stop: AbortSignal) => Promise<T>): Promise<T> {
    const call = new AbortController();
    const abort = (): void => call.abort();
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    this.calls.add(call);
    try {
      return await work(call.signal);
    } finally {
      this.calls.delete(call);
      signal.removeEventListener('abort', abort);
    }
  }

  private playerFor(program: Program): OutsidePlayer {
    if (this.outside && isDeepStrictEqual(this.outside.program, program)) return this.outside;
    this.outside?.release();
    const { idleMs, patienceMs } = this.timeouts;
    return (this.outside = new OutsidePlayer(program, idleMs, patienceMs));
  }
}

/**
 * Not a step of Swap2, nor Renju's first stone, which engines do not all know to put in the centre,
 * nor after a pass, since they tell their colour by counting the stones.
 */
function isPlainTurn({ phase, position }: Round): boolean {
  const { rule, moves } = position;
  return phase === 'play' && (rule !== 'renju' || moves.length > 0) && !moves.includes(null);
}

import type { Intent, Seat } from '../game/event';
import { ok, type Result } from '../game/result';
import type { Round } from '../game/round';
import type { EngineFailure, Program } from './computer';
import { Lease } from './lease';
import { OutsideEngine } from './outside-engine';
import { msForMove } from './time-control';

const TURN_MS = 2000;

/** Has one outside program take turns, running it only while it is needed. */
export class OutsidePlayer {
  private readonly lease: Lease<OutsideEngine>;

  constructor(
    readonly program: Program,
    idleMs: number,
    private readonly patienceMs: number,
  ) {
    const start = (): OutsideEngine => new OutsideEngine(program);
    this.lease = new Lease(start, (engine) => engine.end(), idleMs);
  }

  move(round: Round, seat: Seat, signal: AbortSignal): Promise<Result<Intent, EngineFailure>> {
    const { position, clocks } = round;
    const leftMs = clocks?.leftMs[seat];
    const turnMs = msForMove({ turnMs: TURN_MS, leftMs, incrementMs: clocks?.incrementMs });
    return this.lease.run(signal, async () => {
      // The protocol has no way to stop a search, other than ending the program.
      const release = (): void => this.release();
      signal.addEventListener('abort', release);
      const allowance = { turnMs, leftMs, patienceMs: this.patienceMs };
      const reply = await this.lease.take().move(position, allowance);
      signal.removeEventListener('abort', release);
      if (!reply.ok) {
        release();
        return reply;
      }
      const point = reply.value.move;
      return ok<Intent>(point ? { kind: 'move', point } : { kind: 'pass' });
    });
  }

  release(): void {
    this.lease.release();
  }
}

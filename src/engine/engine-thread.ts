import { Worker } from 'node:worker_threads';
import { fail, ok, type Result } from '../game/result';
import type { EngineFailure } from './computer';
import { Lease } from './lease';
import type { Answers, Request, Task } from './worker-messages';

const ATTEMPTS = 3;
/** The thread id of a worker that has stopped running. */
const EXITED = -1;
/** The search allocates next to nothing, so a small heap costs no speed. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 48 };

/** The caller's end of the worker. */
export class EngineThread {
  private readonly lease: Lease<Worker>;

  constructor(workerPath: string, idleMs: number) {
    // An error is followed by an exit, which is where it is dealt with.
    const start = (): Worker =>
      new Worker(workerPath, { resourceLimits: RESOURCE_LIMITS }).on('error', () => undefined);
    const end = (worker: Worker): void => void worker.terminate();
    this.lease = new Lease(start, end, idleMs);
  }

  ask<T extends Task>(
    task: T,
    signal: AbortSignal,
  ): Promise<Result<Answers[T['kind']], EngineFailure>> {
    const request = { task, askedAt: Date.now(), stop: new Int32Array(new SharedArrayBuffer(4)) };
    return this.lease.run(signal, async () => {
      for (let attempt = 0; attempt < ATTEMPTS && !signal.aborted; attempt++) {
        const answer = await this.post<Answers[T['kind']]>(request, signal);
        if (answer) return ok(answer);
        this.lease.release();
      }
      return fail('worker-died');
    });
  }

  release(): void {
    this.lease.release();
  }

  /** Resolves to nothing if the worker dies first. */
  private post<Answer>(request: Request, signal: AbortSignal): Promise<Answer | undefined> {
    const worker = this.lease.take();
    if (worker.threadId === EXITED) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const stop = (): void => void Atomics.store(request.stop, 0, 1);
      const onExit = (): void => finish(undefined);
      const finish = (answer: Answer | undefined): void => {
        signal.removeEventListener('abort', stop);
        // A resting worker must not keep the process alive.
        worker.off('message', finish).off('exit', onExit).unref();
        resolve(answer);
      };
      signal.addEventListener('abort', stop);
      worker.on('message', finish).on('exit', onExit).ref();
      worker.postMessage(request);
    });
  }
}

import { fail, type Result } from '../game/result';

/**
 * Lends something costly to one job at a time. It is made on first use, and released when it has
 * been idle for a while, or when a job finds it broken.
 */
export class Lease<Resource> {
  private resource?: Resource;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly make: () => Resource,
    private readonly destroy: (resource: Resource) => void,
    private readonly idleMs: number,
  ) {}

  /** An abort is answered at once, whether the job is waiting or running. Stopping is up to it. */
  run<T, E>(
    signal: AbortSignal,
    job: () => Promise<Result<T, E>>,
  ): Promise<Result<T, E | 'cancelled'>> {
    if (signal.aborted) return Promise.resolve(fail('cancelled'));
    return new Promise((resolve, reject) => {
      const cancel = (): void => resolve(fail('cancelled'));
      signal.addEventListener('abort', cancel);
      this.queue = this.queue.then(async () => {
        clearTimeout(this.idleTimer);
        if (!signal.aborted) await job().then(resolve, reject);
        signal.removeEventListener('abort', cancel);
        if (this.resource) this.idleTimer = setTimeout(() => this.release(), this.idleMs).unref();
      });
    });
  }

  /** For a running job to call. */
  take(): Resource {
    return (this.resource ??= this.make());
  }

  release(): void {
    const { resource } = this;
    this.resource = undefined;
    clearTimeout(this.idleTimer);
    if (resource) this.destroy(resource);
  }
}

/** Playing time since the last event. */
export class Stopwatch {
  private startedAt?: number;

  constructor(private bankedMs: number) {}

  get running(): boolean {
    return this.startedAt !== undefined;
  }

  read(at: number = performance.now()): number {
    return this.bankedMs + Math.round(Math.max(0, at - (this.startedAt ?? at)));
  }

  set(ms: number): void {
    this.bankedMs = ms;
    if (this.running) this.startedAt = performance.now();
  }

  start(): void {
    this.startedAt ??= performance.now();
  }

  /** `at` may lie in the past, since a link is known to be dead only after a silence. */
  stop(at?: number): void {
    this.bankedMs = this.read(at);
    this.startedAt = undefined;
  }
}

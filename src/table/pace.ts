/** Allows so many things in any span of time. */
export class Pace {
  private recent: number[] = [];

  constructor(
    private readonly most: number,
    private readonly spanMs: number,
  ) {}

  /** Counts one more, unless that would be too many. */
  allows(): boolean {
    const now = performance.now();
    this.recent = this.recent.filter((at) => now - at < this.spanMs);
    return this.recent.length < this.most && this.recent.push(now) > 0;
  }
}

import type { FrameLocator, Locator } from 'playwright-core';

export type Content = 'empty' | 'black' | 'white';

/** The page in a webview, read by the names that it gives a screen reader. Points are like `H8`. */
export class Board {
  readonly grid: Locator;

  constructor(readonly frame: FrameLocator) {
    this.grid = frame.getByRole('grid');
  }

  /** A point, or with `content`, that point only while it holds that. */
  point(point: string, content: Content | '' = ''): Locator {
    return this.frame.locator(`[role=gridcell][aria-label^="${point}, ${content}"]`);
  }

  button(name: string | RegExp): Locator {
    return this.frame.getByRole('button', { name, exact: true });
  }

  async click(point: string): Promise<void> {
    await this.point(point).click();
  }

  async read(point: string): Promise<Content> {
    const name = await this.point(point).getAttribute('aria-label');
    return /, (\w+)/.exec(name!)![1] as Content;
  }

  async waitFor(point: string, content: Content): Promise<void> {
    await this.point(point, content).waitFor({ state: 'attached' });
  }

  /** Every stone on the board, such as `{ H8: 'black' }`. */
  async stones(): Promise<Record<string, Content>> {
    await this.grid.waitFor();
    const names = await this.frame
      .locator('[role=gridcell]')
      .evaluateAll((points) => points.map((point) => point.getAttribute('aria-label') ?? ''));
    const stones = names.map((name) => /^(\w+), (black|white)/.exec(name)?.slice(1));
    return Object.fromEntries(stones.filter((stone) => stone !== undefined));
  }
}

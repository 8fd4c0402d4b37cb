import assert from 'node:assert/strict';
import axe from 'axe-core';
import { type EditorWindow, eventually } from './harness';
import { shot } from './steps';

/** Runs axe on the page as it stands, in each kind of theme, and ends in the light one. */
export async function checkAccessibility(window: EditorWindow, state: string): Promise<void> {
  const body = window.board.frame.locator('body');
  await body.evaluate((_, source) => void (0, eval)(source), axe.source);
  for (const theme of ['dark', 'high-contrast', 'high-contrast-light', 'light'] as const) {
    await window.setTheme(theme);
    await window.board.frame.locator(`body[data-vscode-theme-kind="vscode-${theme}"]`).waitFor();
    // The theme's colours reach the page a moment after its name.
    await eventually(async () => {
      const { violations } = await body.evaluate(() => globalThis.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }, 10_000);
    await shot(window, `${state}-${theme}`);
  }
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContext, chromium } from 'playwright-core';
import { findChromium, NO_CHROMIUM } from '../../../scripts/chromium';
import { PATIENCE_MS } from './eventually';
import type { Machine } from './lan';

/** A browser whose profile lasts in `home`: it is where code-server keeps a window's state. */
export async function launchBrowser(
  home: string,
  { machine, scale }: { machine?: Machine; scale?: number },
): Promise<BrowserContext> {
  const program = findChromium();
  if (!program) throw new Error(NO_CHROMIUM);
  const browser = await chromium.launchPersistentContext(join(home, 'browser'), {
    executablePath: machine ? asScript(join(home, 'chromium'), machine.inside([program])) : program,
    args: ['--disable-gpu', '--disable-quic'],
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: scale,
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  browser.setDefaultTimeout(PATIENCE_MS);
  // tsx wraps named functions in `__name`, also those that a test sends into the page.
  await browser.addInitScript('globalThis.__name = (f) => f');
  return browser;
}

/** Playwright starts a file, not a command line. */
function asScript(file: string, command: string[]): string {
  const words = command.map((word) => `'${word}'`).join(' ');
  writeFileSync(file, `#!/bin/sh\nexec ${words} "$@"\n`, { mode: 0o755 });
  return file;
}

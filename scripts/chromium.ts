import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { root } from './checkout';
import { aptInstall, onPath, succeeds } from './programs';

export const NO_CHROMIUM =
  'Chromium is missing. Install it (on Debian: apt-get install chromium), or set CHROMIUM to the path of Chrome or Edge.';

export function findChromium(): string | undefined {
  return [
    process.env.CHROMIUM,
    ...['chromium', 'google-chrome', 'chromium-browser'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((file) => file && existsSync(file));
}

export function provideChromium(): string | undefined {
  if (!findChromium() && !aptInstall('chromium')) {
    const playwright = join(root, 'node_modules/playwright-core/cli.js');
    succeeds([process.execPath, playwright, 'install', '--no-shell', 'chromium']);
  }
  return findChromium();
}

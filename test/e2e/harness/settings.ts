import { strict as assert } from 'node:assert';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { inPrivateNetwork } from '../../../scripts/private-network';
import { eventually } from './eventually';

export type Settings = Record<string, unknown>;

/** A bare window, whose dialogs are part of the page and whose game stays off a real network. */
export const userSettings: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  'window.dialogStyle': 'custom',
  'window.confirmBeforeClose': 'never',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  ...(inPrivateNetwork ? {} : { 'gomoku.discovery': false, 'gomoku.host.address': '127.0.0.1' }),
};

const MINIMAP = 'editor.minimap.enabled';

/** The user settings of an installation. */
export class SettingsFile {
  private readonly path: string;

  constructor(userData: string, settings: Settings = {}) {
    const folder = join(userData, 'User');
    mkdirSync(folder, { recursive: true });
    this.path = join(folder, 'settings.json');
    this.write({ ...userSettings, ...settings });
    const keybindings = [{ key: 'f9', command: 'editor.action.toggleMinimap' }];
    writeFileSync(join(folder, 'keybindings.json'), JSON.stringify(keybindings));
  }

  read(): Settings {
    return JSON.parse(readFileSync(this.path, 'utf8'));
  }

  write(settings: Settings): void {
    writeFileSync(this.path, JSON.stringify(settings, null, 2));
  }

  /**
   * A code-server window does not notice that this file has changed, but reads all of it again
   * after it has written a setting. So it is made to write one that no test looks at.
   */
  async rereadIn(page: Page): Promise<void> {
    const { [MINIMAP]: _, ...settings } = this.read();
    this.write({ [MINIMAP]: null, ...settings });
    await page.locator('.monaco-workbench').dispatchEvent('keydown', { code: 'F9', keyCode: 120 });
    await eventually(() => assert.notEqual(this.read()[MINIMAP], null, 'No setting was written.'));
  }
}

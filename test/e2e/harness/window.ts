import type { Locator, Page } from 'playwright-core';
import manifest from '../../../package.json';
import { Board } from './board';
import type { Editor } from './editor';
import { eventually } from './eventually';

const PRODUCT = `${manifest.publisher}.${manifest.name}`;

/** By their names in the current release. */
const themes = {
  light: { name: 'Light Modern', cssClass: 'vs' },
  dark: { name: 'Dark Modern', cssClass: 'vs-dark' },
  'high-contrast': { name: 'Default High Contrast', cssClass: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', cssClass: 'hc-light' },
};

export type Theme = keyof typeof themes;

type Text = string | RegExp;

/** A VS Code window, driven as a person would: by the names on the screen. */
export class EditorWindow {
  readonly board: Board;
  /** The status bar item `gomoku.turn`. */
  readonly status: Locator;
  readonly notifications: Locator;
  readonly dialog: Locator;
  /** The open quick pick or input box, with its title and message. */
  readonly prompt: Locator;
  readonly input: Locator;
  readonly rows: Locator;
  folder: string | null = null;
  extensionHostPid = NaN;

  constructor(
    readonly editor: Editor,
    readonly page: Page,
  ) {
    this.board = this.boardOf(PRODUCT);
    this.status = page.locator(`[id="${PRODUCT}.gomoku.turn"]`);
    this.notifications = page.locator('.notifications-toasts .notification-list-item');
    this.dialog = page.locator('.monaco-dialog-box');
    this.prompt = page.locator('.quick-input-widget:visible');
    this.input = this.prompt.locator('.quick-input-box input');
    this.rows = this.prompt.locator('.quick-input-list .monaco-list-row:visible');
  }

  /** The visible webview of an extension, named `publisher.name`. */
  boardOf(extension: string): Board {
    const webview = `iframe.webview.ready[src*="extensionId=${extension}&"]:visible`;
    return new Board(this.page.frameLocator(webview).frameLocator('#active-frame'));
  }

  /** Runs a command by its full title in the palette, such as `Gomoku: New Game`. */
  async runCommand(title: string): Promise<void> {
    const row = this.rows.filter({ has: this.page.getByText(title, { exact: true }) }).first();
    // Commands arrive seconds after the workbench, and an open palette does not learn of them.
    await eventually(async () => {
      await this.page.keyboard.press('F1');
      await this.input.fill(`>${title}`, { timeout: 3000 });
      await row.waitFor({ timeout: 3000 }).catch(async (error) => {
        await this.page.keyboard.press('Escape');
        throw error;
      });
    });
    await row.click();
  }

  /** Chooses the first row of the quick pick that holds the text. */
  async pick(text: Text): Promise<void> {
    const row = this.rows.filter({ hasText: text }).first();
    // A live list can shift under a real mouse, so the row is checked and clicked in one step.
    await eventually(() =>
      row.evaluate((element: HTMLElement, wanted) => {
        const shown = element.textContent ?? '';
        const holds = typeof wanted === 'string' ? shown.includes(wanted) : wanted.test(shown);
        if (!element.isConnected || !holds) throw new Error(`No row holds ${wanted}.`);
        element.click();
      }, text),
    );
  }

  /** Waits for an input box, as opposed to the quick pick before it, and returns what it holds. */
  async prefilled(): Promise<string> {
    await this.prompt.locator('.quick-input-message:visible').waitFor();
    return this.input.inputValue();
  }

  /** Presses Enter in an input box, having replaced its text if one is given. */
  async enter(text?: string): Promise<void> {
    await this.prefilled();
    if (text !== undefined) await this.input.fill(text);
    await this.input.press('Enter');
  }

  async waitForStatus(text: Text): Promise<void> {
    await this.status.filter({ hasText: text }).waitFor();
  }

  /** Waits for a notification that holds the text, and returns it, buttons and all. */
  async notification(text: Text): Promise<Locator> {
    const notification = this.notifications.filter({ hasText: text }).first();
    await notification.waitFor();
    return notification;
  }

  /** Presses a button of the modal dialog, and returns what the dialog said. */
  async answerDialog(button: string): Promise<string> {
    const message = await this.dialog.locator('.dialog-message-container').innerText();
    await this.dialog.getByRole('button', { name: button, exact: true }).click();
    return message;
  }

  async setTheme(theme: Theme): Promise<void> {
    await this.editor.changeSettings({ 'workbench.colorTheme': themes[theme].name });
    await this.page.locator(`.monaco-workbench.${themes[theme].cssClass}`).waitFor();
  }

  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
  }

  async screenshot(path: string): Promise<void> {
    await this.page.screenshot({ path });
  }

  async openFolder(folder: string | null = this.editor.newFolder()): Promise<void> {
    this.folder = folder;
    await this.withNewExtensionHost(() => this.page.goto(this.editor.urlOf(folder).href));
  }

  async reload(): Promise<void> {
    await this.withNewExtensionHost(() => this.runCommand('Developer: Reload Window'));
  }

  /** Kills the extension host as a crash would, and waits for VS Code to start another. */
  async killExtensionHost(): Promise<void> {
    await this.withNewExtensionHost(() => process.kill(this.extensionHostPid, 'SIGKILL'));
  }

  async close(): Promise<void> {
    // Leaving the page tells the server, which would otherwise keep the extension host for hours.
    await this.page.goto('about:blank');
    await this.page.close();
  }

  private async withNewExtensionHost(action: () => unknown): Promise<void> {
    this.extensionHostPid = await this.editor.extensionHostAfter(action);
    await this.page.locator('.monaco-workbench .statusbar').waitFor();
  }
}

import { mkdirSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import manifest from '../../../package.json';
import { scratchFolder } from '../../../scripts/checkout';
import { CodeServer, type Server } from '../../../scripts/code-server';
import {
  findCodeServer,
  NO_CODE_SERVER,
  type Release,
} from '../../../scripts/code-server-releases';
import { packageVsix } from '../../../scripts/vsix';
import { launchBrowser } from './browser';
import { eventually } from './eventually';
import type { Machine } from './lan';
import { registerLanguage } from './language-pack';
import { type Settings, SettingsFile } from './settings';
import { EditorWindow } from './window';

export interface EditorOptions {
  /** VSIX files and extension folders. By default, the product's VSIX. */
  extensions?: string[];
  settings?: Settings;
  release?: Release;
  /** The display language, such as `zh-cn`. */
  language?: string;
  /** Where on a LAN the editor runs. By default, beside the test. */
  machine?: Machine;
  /** Device pixels to a CSS pixel, for screenshots. */
  scale?: number;
}

let packaged: Promise<string> | undefined;

/** The VSIX named by GOMOKU_VSIX, or else one packaged from the checkout, once for this process. */
export async function productVsix(): Promise<string> {
  return process.env.GOMOKU_VSIX ?? (packaged ??= packageVsix());
}

/** One person's installation of VS Code: its settings, its storage, and any number of windows. */
export class Editor {
  private readonly home = scratchFolder();
  private readonly codeServer: CodeServer;
  private readonly settingsFile: SettingsFile;
  /** The pid of every extension host so far, in the order in which they started. */
  private readonly extensionHosts: number[] = [];
  private folders = 0;
  private server!: Server;
  private browser!: BrowserContext;

  private constructor(private readonly options: EditorOptions) {
    const command = findCodeServer(options.release);
    if (!command) throw new Error(NO_CODE_SERVER);
    this.codeServer = new CodeServer(options.machine?.inside(command) ?? command, this.home);
    this.settingsFile = new SettingsFile(this.codeServer.userData, options.settings);
  }

  static async start(options: EditorOptions = {}): Promise<Editor> {
    const editor = new Editor(options);
    await editor.install(options.extensions ?? [await productVsix()]);
    if (options.language) registerLanguage(editor.codeServer.userData, options.language);
    await editor.launch();
    return editor;
  }

  /** The folder of the product's journals, history and identity. */
  get globalStorage(): string {
    const id = `${manifest.publisher}.${manifest.name}`;
    return join(this.codeServer.userData, 'User/globalStorage', id);
  }

  settings(): Settings {
    return this.settingsFile.read();
  }

  /** Writes user settings. Extensions hear of them a moment later, so wait for the effect. */
  async changeSettings(changes: Settings): Promise<void> {
    this.settingsFile.write({ ...this.settings(), ...changes });
    const windows = this.browser.pages().filter((page) => page.url() !== 'about:blank');
    for (const page of windows) await this.settingsFile.rereadIn(page);
  }

  newFolder(): string {
    const folder = join(this.home, `project-${++this.folders}`);
    mkdirSync(folder);
    return folder;
  }

  /** Opens a window on a folder, or with `null`, on none. */
  async openWindow(folder: string | null = this.newFolder()): Promise<EditorWindow> {
    const window = new EditorWindow(this, await this.newPage());
    await window.openFolder(folder);
    return window;
  }

  newPage(): Promise<Page> {
    return this.browser.newPage();
  }

  urlOf(folder: string | null): URL {
    const url = new URL(this.server.url);
    url.search = String(new URLSearchParams(folder ? { folder } : { ew: 'true' }));
    return url;
  }

  /** Does something that starts an extension host, and returns its pid. One at a time. */
  async extensionHostAfter(action: () => unknown): Promise<number> {
    const next = this.extensionHosts.length;
    await action();
    return eventually(() => {
      if (next === this.extensionHosts.length) throw new Error('No extension host started.');
      return this.extensionHosts[next];
    });
  }

  /** Quits and starts again with the same data. The windows are gone: open their folders anew. */
  async restart(whileClosed?: () => unknown): Promise<void> {
    await this.close();
    await whileClosed?.();
    // The browser stores state by origin, so the port must not change.
    await this.launch(Number(this.server.url.port));
  }

  async close(): Promise<void> {
    // A page that is left saves its state, as a desktop window does on Quit; a closed one does not.
    await Promise.allSettled(this.browser.pages().map((page) => page.goto('about:blank')));
    await this.browser.close();
    await this.server.kill();
  }

  private async install(extensions: string[]): Promise<void> {
    const isVsix = (path: string): boolean => path.endsWith('.vsix');
    mkdirSync(this.codeServer.extensions);
    // VS Code adopts the folders that it finds only once, before it has installed anything.
    for (const folder of extensions.filter((path) => !isVsix(path))) {
      symlinkSync(resolve(folder), join(this.codeServer.extensions, basename(folder)));
    }
    for (const vsix of extensions.filter(isVsix)) await this.codeServer.install(resolve(vsix));
  }

  private async launch(port?: number): Promise<void> {
    this.server = await this.codeServer.serve({ port, language: this.options.language });
    this.server.output.on('line', (line: string) => {
      const pid = /<(\d+)> Launched Extension Host Process/.exec(line)?.[1];
      if (pid) this.extensionHosts.push(Number(pid));
    });
    this.browser = await launchBrowser(this.home, this.options);
  }
}

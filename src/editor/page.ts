import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import * as vscode from 'vscode';

const Ready = v.object({ type: v.literal('ready') });

export interface PageOptions<Message> {
  readonly extensionUri: vscode.Uri;
  /** The bundle's name in `dist`. */
  readonly name: 'match-page' | 'study-page';
  readonly messages: v.GenericSchema<unknown, Message>;
  readonly onMessage: (message: Message) => void;
  /** For a view that goes stale, as a running clock does: the page has loaded, so show it anew. */
  readonly onReady?: () => void;
}

/**
 * A webview that draws a view. The page is disposable: whenever it loads it says `ready` and gets
 * the whole view, and from then on only the top-level fields that changed.
 */
export class Page<View extends object, Message> implements vscode.Disposable {
  private view?: View;
  private sent?: Partial<View>;
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly webview: vscode.Webview,
    private readonly options: PageOptions<Message>,
  ) {
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [] };
    this.listener = webview.onDidReceiveMessage((data: unknown) => {
      const parsed = v.safeParse(options.messages, data);
      if (parsed.success) options.onMessage(parsed.output);
      else if (v.is(Ready, data)) this.restart();
    });
  }

  show(view: View): void {
    if (!this.view) this.webview.html = html(this.options, view);
    this.view = view;
    const { sent } = this;
    if (!sent) return;
    const changed = Object.entries(view).filter(([key, value]) =>
      differs(sent[key as keyof View], value),
    );
    this.sent = view;
    if (changed.length > 0) void this.webview.postMessage(Object.fromEntries(changed));
  }

  dispose(): void {
    this.listener.dispose();
  }

  private restart(): void {
    this.sent = {};
    if (this.options.onReady) this.options.onReady();
    else if (this.view) this.show(this.view);
  }
}

/** A field that keeps its identity costs nothing to compare, however large it is. */
function differs(a: unknown, b: unknown): boolean {
  return a !== b && JSON.stringify(a) !== JSON.stringify(b);
}

/** The script, the styles and the first view are all in it: each fetch would be a trip to the editor. */
function html<Message>({ extensionUri, name }: PageOptions<Message>, view: object): string {
  const bundle = (type: 'js' | 'css'): string =>
    readFileSync(vscode.Uri.joinPath(extensionUri, 'dist', `${name}.${type}`).fsPath, 'utf8');
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  // Escaped, no name or comment can close the element that it is in.
  const start = JSON.stringify({ view, translations: vscode.l10n.bundle ?? {} }).replaceAll(
    '<',
    '\\u003c',
  );
  return `<!doctype html>
<html lang="${vscode.l10n.bundle ? vscode.env.language : 'en'}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${vscode.l10n.t('Gomoku')}</title>
    <style nonce="${nonce}">${bundle('css')}</style>
  </head>
  <body>
    <script id="start" type="application/json">${start}</script>
    <script nonce="${nonce}">${bundle('js')}</script>
  </body>
</html>`;
}

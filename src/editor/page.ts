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
    { extensionUri, name, messages, onMessage, onReady }: PageOptions<Message>,
  ) {
    const dist = vscode.Uri.joinPath(extensionUri, 'dist');
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
    webview.html = html(webview, (type) => vscode.Uri.joinPath(dist, `${name}.${type}`));
    this.listener = webview.onDidReceiveMessage((data: unknown) => {
      const parsed = v.safeParse(messages, data);
      if (parsed.success) onMessage(parsed.output);
      else if (v.is(Ready, data)) this.restart(onReady);
    });
  }

  show(view: View): void {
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

  private restart(onReady?: () => void): void {
    this.sent = {};
    if (onReady) onReady();
    else if (this.view) this.show(this.view);
  }
}

/** A field that keeps its identity costs nothing to compare, however large it is. */
function differs(a: unknown, b: unknown): boolean {
  return a !== b && JSON.stringify(a) !== JSON.stringify(b);
}

function html(webview: vscode.Webview, file: (type: 'js' | 'css') => vscode.Uri): string {
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  const translations = JSON.stringify(vscode.l10n.bundle ?? {}).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${vscode.l10n.bundle ? vscode.env.language : 'en'}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${vscode.l10n.t('Gomoku')}</title>
    <link rel="stylesheet" href="${webview.asWebviewUri(file('css')).toString()}" />
  </head>
  <body>
    <script id="translations" type="application/json">${translations}</script>
    <script nonce="${nonce}" src="${webview.asWebviewUri(file('js')).toString()}"></script>
  </body>
</html>`;
}

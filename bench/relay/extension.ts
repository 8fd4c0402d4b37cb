import { connect, createServer, type Socket } from 'node:net';
import * as vscode from 'vscode';

const LOOPBACK = '127.0.0.1';

export function activate({ extensionUri, subscriptions }: vscode.ExtensionContext): void {
  function openBoard(column: vscode.ViewColumn): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel('relay', 'Relay', column, {
      enableScripts: true,
    });
    const { webview } = panel;
    const script = webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, 'page.js'));
    webview.html = `<!doctype html><body><script src="${script}"></script></body>`;
    return panel;
  }

  /** A move is two bytes, and the next is sent only after it arrived, so it needs no framing. */
  function relay(socket: Socket): void {
    const panel = openBoard(vscode.ViewColumn.Beside);
    const { webview } = panel;
    panel.onDidDispose(() => socket.destroy());
    socket.setNoDelay(true);
    socket.on('error', () => socket.destroy());
    socket.on('data', (move) => webview.postMessage([...move]));
    webview.onDidReceiveMessage((move: number[]) => socket.write(Buffer.from(move)));
  }

  async function askPort(): Promise<number> {
    return Number(await vscode.window.showInputBox({ prompt: 'Port' }));
  }

  subscriptions.push(
    vscode.commands.registerCommand('relay.open', () => void openBoard(vscode.ViewColumn.Active)),
    vscode.commands.registerCommand('relay.host', async () => {
      const server = createServer(relay).listen(await askPort(), LOOPBACK);
      server.once('connection', () => server.close());
    }),
    vscode.commands.registerCommand('relay.join', async () => {
      relay(connect(await askPort(), LOOPBACK));
    }),
  );
}

import type { Server } from 'node:net';
import * as vscode from 'vscode';
import type { Terms } from '../../game/terms';
import { DEFAULT_PORT, MAX_HOST_PORT, parsePort } from '../../net/address';
import { listen, nextFreePort } from '../../net/listen';
import { rememberSettings, settings } from '../settings';
import type { Desk } from './desk';

export async function hostGame(desk: Desk, terms: Terms): Promise<void> {
  const { room, around } = desk;
  const read = (text: unknown): number | undefined => parsePort(String(text), MAX_HOST_PORT);
  const typed = await vscode.window.showInputBox({
    title: vscode.l10n.t('Host a game'),
    prompt: vscode.l10n.t('The port to listen on'),
    value: String(read(settings().get('host.port')) ?? DEFAULT_PORT),
    ignoreFocusOut: true,
    validateInput: (text) =>
      read(text)
        ? undefined
        : vscode.l10n.t('A port is a whole number from 1 to {0}.', MAX_HOST_PORT),
  });
  const port = read(typed);
  if (!port || !(await desk.mayEndMatch())) return;
  const identity = await around.identity();
  if (!identity) return;
  if (room.port === port) room.exit();
  const server = await listenNear(desk, port);
  if (!server) return;
  if (!(await desk.mayEndMatch())) return void server.close();
  room.host(identity, server, terms);
  desk.started(terms);
  await rememberSettings({ 'host.port': port }, around.log);
}

async function listenNear(desk: Desk, port: number): Promise<Server | undefined> {
  const { listenAddress, log } = desk.around;
  const server = await listen(port, listenAddress());
  log(
    `Listening on ${listenAddress() ?? 'all addresses'}, port ${port}: ${server.ok ? 'ready' : server.error}`,
  );
  if (server.ok) return server.value;
  if (server.error === 'no-such-address') {
    void vscode.window.showErrorMessage(
      vscode.l10n.t(
        'This machine does not have the address in the setting gomoku.host.address. Correct it, or clear it to listen on all addresses.',
      ),
    );
    return undefined;
  }
  const problem =
    server.error === 'port-taken'
      ? vscode.l10n.t('Port {0} is in use by another program or window.', port)
      : vscode.l10n.t('This system does not allow listening on port {0}.', port);
  const free = await nextFreePort(port, listenAddress());
  if (!free) {
    void vscode.window.showErrorMessage(
      `${problem} ${vscode.l10n.t('Host again with another port.')}`,
    );
    return undefined;
  }
  const use = vscode.l10n.t('Use Port {0}', free);
  const answer = await vscode.window.showWarningMessage(
    `${problem} ${vscode.l10n.t('Port {0} is free.', free)}`,
    use,
  );
  return answer === use ? listenNear(desk, free) : undefined;
}

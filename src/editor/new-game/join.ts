import * as vscode from 'vscode';
import {
  type Address,
  DEFAULT_PORT,
  makeAddress,
  parseAddress,
  parsePort,
} from '../../net/address';
import { dial } from '../../net/dial';
import type { Joining } from '../../table/joining';
import { rememberSettings, settings, textSetting } from '../settings';
import type { Desk } from './desk';
import { badAddressWords, dialFailureWords } from './join-words';

export async function joinByAddress(desk: Desk): Promise<void> {
  const port = parsePort(String(settings().get('client.port'))) ?? DEFAULT_PORT;
  const host = textSetting('client.address');
  const address = await askAddress(vscode.l10n.t('Join by address'), { host, port });
  if (!address || !(await desk.mayEndMatch())) return;
  void rememberSettings(
    { 'client.address': address.host, 'client.port': address.port },
    desk.around.log,
  );
  await connect(desk, address, 'either');
}

export async function joinAt(
  desk: Desk,
  address: Address,
  expecting: Joining['expecting'],
): Promise<void> {
  if (await desk.mayEndMatch()) await connect(desk, address, expecting);
}

export async function askAddress(
  title: string,
  { host, port }: { host?: string; port: number },
): Promise<Address | undefined> {
  const last = host ? parseAddress(host, port) : undefined;
  const typed = await vscode.window.showInputBox({
    title,
    prompt: vscode.l10n.t("The address on the host's board. Without a port, {0} is used.", port),
    placeHolder: `192.168.1.20:${port}`,
    value: last?.ok ? makeAddress(last.value) : host,
    ignoreFocusOut: true,
    validateInput: (text) => {
      const address = parseAddress(text, port);
      return address.ok ? undefined : badAddressWords(address.error);
    },
  });
  const address = parseAddress(typed ?? '', port);
  return address.ok ? address.value : undefined;
}

async function connect(
  desk: Desk,
  address: Address,
  expecting: Joining['expecting'],
): Promise<void> {
  const { room, around } = desk;
  const identity = await around.identity();
  if (!identity) return;
  const socket = await vscode.window.withProgress(
    {
      location: vscode.ProgressLocation.Notification,
      title: vscode.l10n.t('Connecting to the host…'),
      cancellable: true,
    },
    (_progress, token) => {
      const dialling = new AbortController();
      token.onCancellationRequested(() => dialling.abort());
      return dial(address, dialling.signal);
    },
  );
  if (socket.ok) {
    around.log(`Connected to ${makeAddress(address)}`);
    if (!(await desk.mayEndMatch())) return void socket.value.destroy();
    room.join(identity, socket.value, address, expecting);
    return desk.started();
  }
  const { cause, code } = socket.error;
  around.log(`Could not connect to ${makeAddress(address)}: ${cause}${code ? ` (${code})` : ''}`);
  if (cause === 'cancelled') return;
  const again = vscode.l10n.t('Try Again');
  const words = dialFailureWords(cause, address.port, process.platform);
  void vscode.window.showErrorMessage(words, again).then(async (answer) => {
    // A typed address comes back in its box, where it can be corrected.
    if (answer)
      await (expecting === 'either' ? joinByAddress(desk) : joinAt(desk, address, expecting));
  });
}

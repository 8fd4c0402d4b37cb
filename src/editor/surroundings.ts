import { userInfo } from 'node:os';
import { join } from 'node:path';
import type { SecureContext } from 'node:tls';
import * as vscode from 'vscode';
import type { Computer } from '../engine/computer';
import { parseProgram } from '../engine/program';
import { cleanName } from '../game/player-name';
import { Colleagues } from '../store/colleagues';
import { History } from '../store/history';
import { loadIdentity } from '../store/identity';
import { Journals } from '../store/journals';
import type { Surroundings } from '../table/surroundings';
import { nameOf } from '../view/player-words';
import { isDiscoveryOn, settings, textSetting } from './settings';

export interface EditorSurroundings extends Surroundings {
  readonly history: History;
  /** Tells the user why, if there is none. */
  readonly identity: () => Promise<SecureContext | undefined>;
  readonly showLog: () => void;
}

export function surroundingsOf(context: vscode.ExtensionContext): EditorSurroundings {
  const stored = (name: string): string => join(context.globalStorageUri.fsPath, name);
  const owned = <T extends vscode.Disposable>(made: T): T => {
    context.subscriptions.push(made);
    return made;
  };
  let output: vscode.LogOutputChannel | undefined;
  const channel = (): vscode.LogOutputChannel =>
    (output ??= owned(vscode.window.createOutputChannel('Gomoku', { log: true })));
  let computer: Promise<Computer> | undefined;

  return {
    journals: new Journals(stored('matches')),
    history: new History(stored('history')),
    colleagues: new Colleagues(stored('colleagues')),
    nameOf,
    log: (line) => channel().info(line),
    showLog: () => channel().show(),
    playerName: () => cleanName(textSetting('playerName') ?? systemUserName()),
    listenAddress: () => textSetting('host.address'),
    program: () => {
      const path = textSetting('engine.path');
      return path ? parseProgram(path, settings().get('engine.arguments')) : undefined;
    },
    computer: () =>
      (computer ??= import('../engine/threaded-computer').then(({ createComputer }) =>
        owned(createComputer(context.asAbsolutePath('dist/engine-worker.js'))),
      )),
    discovery: () => (isDiscoveryOn() ? import('../net/discovery') : undefined),
    onDiscoverySwitched: (listener) =>
      vscode.workspace.onDidChangeConfiguration(
        (change) => change.affectsConfiguration('gomoku.discovery') && listener(),
      ),
    identity: async () => {
      const path = stored('identity.pem');
      try {
        return await loadIdentity(path);
      } catch (error) {
        channel().error(`Could not read or make ${path}: ${String(error)}`);
        void vscode.window.showErrorMessage(
          vscode.l10n.t(
            'Gomoku cannot read or save the key that encrypts its games. Check that the disk is not full; “Gomoku: Show Log” names the file.',
          ),
        );
        return undefined;
      }
    },
  };
}

/** In some containers the user has no name. */
function systemUserName(): string {
  try {
    return userInfo().username;
  } catch {
    return vscode.l10n.t('Player');
  }
}

import * as vscode from 'vscode';
import type { Preferences } from '../view/board-view';

export function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration('gomoku');
}

export function preferences(): Preferences {
  const all = settings();
  return {
    discreet: all.get('discreet') === true,
    sound: all.get('sound') === true && all.get('discreet') !== true,
    confirmMoves: all.get('confirmMoves') === true,
    showForbidden: all.get('showForbiddenPoints') !== false,
  };
}

export function isDiscoveryOn(): boolean {
  return settings().get('discovery') === true;
}

/** A setting's text, trimmed. A repository's settings file can hold anything, so it is checked. */
export function textSetting(key: string): string | undefined {
  const value = settings().get(key);
  return (typeof value === 'string' && value.trim()) || undefined;
}

/** Keeps what the user typed for next time. A settings file that cannot be written is only logged. */
export async function rememberSettings(
  values: Record<string, string | number>,
  log: (line: string) => void,
): Promise<void> {
  const { Workspace, Global } = vscode.ConfigurationTarget;
  const target = vscode.workspace.workspaceFolders?.length ? Workspace : Global;
  try {
    for (const [key, value] of Object.entries(values)) {
      if (settings().get(key) !== value) await settings().update(key, value, target);
    }
  } catch (error) {
    log(`Could not save a setting: ${String(error)}`);
  }
}

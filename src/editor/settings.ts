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

import * as vscode from 'vscode';
import type { App, CommandName } from './editor/app';
import { BOARD_VIEW_TYPE, RECORD_VIEW_TYPE, TICKET_KEY } from './editor/names';

/** Registers what the manifest declares. The game itself loads on first use, or to resume a match. */
export function activate(context: vscode.ExtensionContext): void {
  let loading: Promise<App> | undefined;
  const app = (): Promise<App> =>
    (loading ??= import('./editor/app').then(({ App }) => App.start(context)));
  const manifest = context.extension.packageJSON as {
    contributes: { commands: { command: `gomoku.${CommandName}` }[] };
  };

  context.subscriptions.push(
    ...manifest.contributes.commands.map(({ command }) =>
      vscode.commands.registerCommand(command, async (argument: unknown) =>
        (await app()).run(command.slice('gomoku.'.length) as CommandName, argument),
      ),
    ),
    vscode.window.registerWebviewPanelSerializer(BOARD_VIEW_TYPE, {
      deserializeWebviewPanel: async (panel) => (await app()).adoptPanel(panel),
    }),
    vscode.window.registerCustomEditorProvider(RECORD_VIEW_TYPE, {
      resolveCustomTextEditor: async (document: vscode.TextDocument, panel: vscode.WebviewPanel) =>
        (await app()).library.resolveRecordEditor(document, panel),
    }),
  );
  if (context.workspaceState.get(TICKET_KEY)) void app();
}

import * as vscode from 'vscode';
import { RULES } from '../game/five';
import { ruleName, ruleWords } from '../view/terms-words';

export async function showAbout({ packageJSON }: vscode.Extension<unknown>): Promise<void> {
  const { version } = packageJSON as { version: string };
  const detail = [
    vscode.l10n.t(
      'Black and white take turns to place a stone, black first. The first to get five in a row, across, down or diagonally, wins. A full board is a draw.',
    ),
    '',
    ...RULES.map((rule) => vscode.l10n.t('{0}: {1}', ruleName(rule), ruleWords(rule))),
  ].join('\n');
  await vscode.window.showInformationMessage(vscode.l10n.t('Gomoku {0}', version), {
    modal: true,
    detail,
  });
}

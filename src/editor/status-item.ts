import * as vscode from 'vscode';
import type { StatusView } from '../view/status-view';

/** Says whose turn it is. It exists only while there is a game. */
export class StatusItem implements vscode.Disposable {
  private item?: vscode.StatusBarItem;
  private timer?: NodeJS.Timeout;

  /** `makeView` is asked again for as long as a clock in it runs. */
  show(makeView: () => StatusView, discreet: boolean): void {
    const { text, spoken, staleInMs } = makeView();
    clearTimeout(this.timer);
    if (staleInMs) this.timer = setTimeout(() => this.show(makeView, discreet), staleInMs);
    const item = (this.item ??= vscode.window.createStatusBarItem(
      'gomoku.turn',
      vscode.StatusBarAlignment.Left,
    ));
    const label = discreet ? spoken : vscode.l10n.t('Gomoku: {0}', spoken);
    if (item.text === text && item.accessibilityInformation?.label === label) return;
    item.name = vscode.l10n.t('Gomoku');
    item.command = 'gomoku.showBoard';
    item.text = text;
    item.tooltip = discreet ? undefined : vscode.l10n.t('{0}. Click to show the board.', label);
    item.accessibilityInformation = { label };
    item.show();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.item?.dispose();
    this.item = undefined;
  }
}

import * as vscode from 'vscode';
import type { StatusView } from '../view/status-view';

/** A change here lays out the whole window, on the thread that is passing the move to the board. */
const AFTER_THE_BOARD_MS = 30;

/** Says whose turn it is. It exists only while there is a game. */
export class StatusItem implements vscode.Disposable {
  private item?: vscode.StatusBarItem;
  private soon?: NodeJS.Timeout;
  private tick?: NodeJS.Timeout;

  /** `makeView` is asked again for as long as a clock in it runs. */
  constructor(private readonly makeView: () => StatusView | undefined) {}

  refresh(): void {
    this.soon ??= setTimeout(() => this.draw(), AFTER_THE_BOARD_MS);
  }

  dispose(): void {
    this.clearTimers();
    this.item?.dispose();
    this.item = undefined;
  }

  private draw(): void {
    const view = this.makeView();
    if (!view) return this.dispose();
    const { text, spoken, tooltip, staleInMs } = view;
    this.clearTimers();
    if (staleInMs) this.tick = setTimeout(() => this.draw(), staleInMs);
    const item = (this.item ??= createItem());
    if (item.text === text && item.accessibilityInformation?.label === spoken) return;
    item.text = text;
    item.tooltip = tooltip;
    item.accessibilityInformation = { label: spoken };
    item.show();
  }

  private clearTimers(): void {
    clearTimeout(this.soon);
    clearTimeout(this.tick);
    this.soon = undefined;
  }
}

function createItem(): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem('gomoku.turn', vscode.StatusBarAlignment.Left);
  item.name = vscode.l10n.t('Gomoku');
  item.command = 'gomoku.showBoard';
  return item;
}

import * as vscode from 'vscode';
import { MatchMessage } from '../view/match-message';
import type { MatchView } from '../view/match-view';
import { BOARD_VIEW_TYPE } from './names';
import { Page } from './page';

/** The board's tab. It holds no state of the game, so closing it loses nothing. */
export class BoardPanel implements vscode.Disposable {
  private open?: {
    panel: vscode.WebviewPanel;
    page: Page<MatchView, MatchMessage>;
    discreet?: boolean;
  };
  private column = vscode.ViewColumn.Active;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly onMessage: (message: MatchMessage) => void,
    private readonly redraw: () => void,
  ) {}

  get visible(): boolean {
    return this.open?.panel.visible ?? false;
  }

  reveal(): void {
    if (this.open) return this.open.panel.reveal();
    // A tab that a reload left behind another is not handed back until it is looked at.
    void vscode.window.tabGroups.close(vscode.window.tabGroups.all.flatMap(boardTabs));
    const options = { retainContextWhenHidden: true };
    this.adopt(vscode.window.createWebviewPanel(BOARD_VIEW_TYPE, '', this.column, options));
  }

  adopt(panel: vscode.WebviewPanel): void {
    if (this.open) return void panel.dispose();
    const { extensionUri, onMessage } = this;
    const page = new Page<MatchView, MatchMessage>(panel.webview, {
      extensionUri,
      name: 'match-page',
      messages: MatchMessage,
      onMessage,
      onReady: this.redraw,
    });
    this.open = { panel, page };
    panel.onDidChangeViewState(() => {
      this.column = panel.viewColumn ?? this.column;
      this.redraw();
    });
    panel.onDidDispose(() => {
      page.dispose();
      this.open = undefined;
      this.redraw();
    });
    this.redraw();
  }

  /** The view is made only if there is a page to draw it. */
  show(makeView: () => MatchView): void {
    if (!this.open) return;
    const view = makeView();
    const { discreet } = view.preferences;
    const { panel, page } = this.open;
    page.show(view);
    if (discreet === this.open.discreet) return;
    this.open.discreet = discreet;
    panel.title = discreet ? vscode.l10n.t('Preview') : vscode.l10n.t('Gomoku');
    panel.iconPath = discreet
      ? undefined
      : vscode.Uri.joinPath(this.extensionUri, 'media', 'tab.svg');
  }

  dispose(): void {
    this.open?.panel.dispose();
  }
}

function boardTabs({ tabs }: vscode.TabGroup): vscode.Tab[] {
  return tabs.filter(
    ({ input }) =>
      input instanceof vscode.TabInputWebview && input.viewType.endsWith(BOARD_VIEW_TYPE),
  );
}

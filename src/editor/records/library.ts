import * as vscode from 'vscode';
import type { PlayedRound } from '../../game/played-round';
import { ok } from '../../game/result';
import { type Reading, readRecords } from '../../records/read-records';
import { mainLine } from '../../records/record';
import { recordOf } from '../../records/round-record';
import type { History } from '../../store/history';
import { gameTitle } from '../../view/study/game-view';
import { reviewForbiddenWords } from '../../view/study/review-view';
import { preferences } from '../settings';
import { copyMoves, saveGame, sayNoRound, type Selection } from './export';
import { showPastGames } from './past-games';
import { Viewer, type ViewerOptions } from './viewer';

const EXTENSIONS = ['sgf', 'psq', 'rec'];
/** A large file takes a while to read, so it is not read again on every key that is typed. */
const REREAD_DELAY_MS = 150;

export interface LibraryOptions extends ViewerOptions {
  readonly history: History;
  currentRound(): PlayedRound | undefined;
}

/** The commands that deal with finished games, and the viewers that they open. */
export class Library implements vscode.Disposable {
  private readonly viewers = new Set<Viewer>();
  /** The tabs that have no file behind them. VS Code restores the others after a reload. */
  private readonly ownPanels = new Set<vscode.WebviewPanel>();

  constructor(private readonly options: LibraryOptions) {}

  openPastGame(): Promise<void> {
    return showPastGames(this.options.history, (round) => this.openRound(round));
  }

  /** Opens `uri`, or else the active file, or else asks for one. */
  async openRecord(uri?: vscode.Uri): Promise<void> {
    const file = uri ?? activeRecord() ?? (await askForRecord());
    if (file) await vscode.commands.executeCommand('vscode.openWith', file, 'gomoku.record');
  }

  resolveRecordEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const read = (): Reading => readRecords(document.getText());
    const viewer = this.add(new Viewer(panel, read(), this.options, document.uri));
    let timer: NodeJS.Timeout | undefined;
    const listener = vscode.workspace.onDidChangeTextDocument((change) => {
      if (change.document !== document || change.contentChanges.length === 0) return;
      clearTimeout(timer);
      timer = setTimeout(() => viewer.show(read()), REREAD_DELAY_MS);
    });
    panel.onDidDispose(() => {
      clearTimeout(timer);
      listener.dispose();
    });
  }

  async openClipboard(): Promise<void> {
    const reading = readRecords(await vscode.env.clipboard.readText());
    if (reading.ok || reading.error.cause !== 'not-a-record')
      this.openPanel(vscode.l10n.t('Moves from Clipboard'), reading);
    else
      void vscode.window.showInformationMessage(
        vscode.l10n.t('The clipboard holds no game. Copy moves such as h8 i9, and try again.'),
      );
  }

  saveRound(): Promise<void> {
    return saveGame(this.selection());
  }

  copyMoves(): Promise<void> {
    return copyMoves(this.selection());
  }

  review(): void {
    const viewer = this.activeViewer();
    if (viewer) return viewer.review();
    const round = this.options.currentRound();
    if (!round) sayNoRound();
    else if (this.options.mayAnalyse()) this.openRound(round).review();
    else void vscode.window.showInformationMessage(reviewForbiddenWords());
  }

  dispose(): void {
    for (const panel of this.ownPanels) panel.dispose();
  }

  private selection(): Selection | undefined {
    const viewer = this.activeViewer();
    if (viewer) return viewer.selection;
    const round = this.options.currentRound();
    const game = round && recordOf(round);
    return game && { game, line: mainLine(game.root) };
  }

  private activeViewer(): Viewer | undefined {
    return [...this.viewers].find(({ panel }) => panel.active);
  }

  private openRound(round: PlayedRound): Viewer {
    const game = recordOf(round);
    return this.openPanel(gameTitle(game), ok([game]));
  }

  private openPanel(title: string, reading: Reading): Viewer {
    const panel = vscode.window.createWebviewPanel(
      'gomoku.round',
      preferences().discreet ? vscode.l10n.t('Preview') : title,
      vscode.ViewColumn.Active,
    );
    this.ownPanels.add(panel);
    panel.onDidDispose(() => this.ownPanels.delete(panel));
    return this.add(new Viewer(panel, reading, this.options));
  }

  private add(viewer: Viewer): Viewer {
    this.viewers.add(viewer);
    viewer.panel.onDidDispose(() => this.viewers.delete(viewer));
    return viewer;
  }
}

/** The active tab's file, in whichever editor, if its name or its text says that it is a record. */
function activeRecord(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (!(input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom))
    return undefined;
  const isNamed = EXTENSIONS.some((name) => input.uri.path.toLowerCase().endsWith(`.${name}`));
  const text = (): string => vscode.window.activeTextEditor?.document.getText() ?? '';
  return isNamed || isSound(readRecords(text())) ? input.uri : undefined;
}

function isSound(reading: Reading): boolean {
  return reading.ok && !reading.value[0].problem && reading.value[0].root.next !== undefined;
}

async function askForRecord(): Promise<vscode.Uri | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: vscode.l10n.t('Open Record'),
    filters: { [vscode.l10n.t('Gomoku records')]: EXTENSIONS },
  });
  return chosen?.[0];
}

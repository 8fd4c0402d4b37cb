import * as vscode from 'vscode';
import type { Computer } from '../../engine/computer';
import type { Reading } from '../../records/read-records';
import type { Problem } from '../../records/record';
import { Desk } from '../../study/desk';
import { deskView, refusedView } from '../../view/study/desk-view';
import { reviewForbiddenWords } from '../../view/study/review-view';
import { StudyMessage } from '../../view/study/study-message';
import type { StudyView } from '../../view/study/study-view';
import { Page } from '../page';
import { preferences } from '../settings';
import { copyMoves, saveGame, type Selection } from './export';
import { pickGame } from './game-picker';

export interface ViewerOptions {
  readonly extensionUri: vscode.Uri;
  computer(): Promise<Computer>;
  mayAnalyse(): boolean;
  readonly onDidChangeMatch: vscode.Event<void>;
}

/** One tab that shows a record. It lives as long as its panel. */
export class Viewer {
  private desk?: Desk;
  /** Why there is no desk. */
  private refusal?: Problem;
  private numbers = true;
  private page?: Page<StudyView, StudyMessage>;

  constructor(
    readonly panel: vscode.WebviewPanel,
    reading: Reading,
    private readonly options: ViewerOptions,
    /** The file that the record was read from, if it has one. */
    private readonly source?: vscode.Uri,
  ) {
    this.page = new Page(panel.webview, {
      extensionUri: options.extensionUri,
      name: 'study-page',
      messages: StudyMessage,
      onMessage: (message) => this.receive(message),
    });
    const parts = vscode.Disposable.from(
      this.page,
      options.onDidChangeMatch(() => options.mayAnalyse() || this.desk?.stopReview('forbidden')),
      vscode.workspace.onDidChangeConfiguration(
        (change) => change.affectsConfiguration('gomoku') && this.draw(),
      ),
    );
    panel.onDidDispose(() => {
      this.page = undefined;
      this.desk?.stopReview('cancelled');
      parts.dispose();
    });
    this.show(reading);
  }

  /** The game and the line of it that are shown, unless the file was refused. */
  get selection(): Selection | undefined {
    if (!this.desk) return undefined;
    const { game, rule, shown } = this.desk.study;
    // A rule that was only assumed is not written into the copy as a fact.
    const isAssumed = game.rule === undefined && rule === 'freestyle';
    const line = shown.map(({ node }) => node);
    return { game: isAssumed ? game : { ...game, rule }, line, source: this.source };
  }

  show(reading: Reading): void {
    this.refusal = reading.ok ? undefined : reading.error;
    if (reading.ok && this.desk) return this.desk.replaceGames(reading.value);
    this.desk?.stopReview('cancelled');
    this.desk = reading.ok ? new Desk(reading.value, () => this.draw()) : undefined;
    this.draw();
  }

  review(): void {
    if (!this.options.mayAnalyse())
      void vscode.window.showInformationMessage(reviewForbiddenWords());
    else if (this.desk?.study.line.some(({ node }) => node.move ?? node.setup))
      void this.desk.startReview(this.options.computer());
    else void vscode.window.showInformationMessage(vscode.l10n.t('There are no moves to review.'));
  }

  private draw(): void {
    const looks = { preferences: preferences(), numbers: this.numbers };
    if (this.desk) this.page?.show(deskView(this.desk, looks));
    else if (this.refusal) this.page?.show(refusedView(this.refusal, looks));
  }

  private receive(message: StudyMessage): void {
    const { desk } = this;
    if (message.type === 'show-problem') return void this.showProblem();
    if (!desk) return;
    switch (message.type) {
      case 'step':
        desk.step(message.at);
        return this.draw();
      case 'play':
        desk.step(message.at);
        return desk.play(message.point);
      case 'vary':
        desk.step(message.at);
        return desk.vary(message.variation);
      case 'return':
        return desk.returnToRecord(message.at);
      case 'show-better':
        return desk.showBetter(message.at);
      case 'game':
        return desk.openGame(message.index);
      case 'pick-game':
        return void pickGame(desk.games).then(
          (index) => index === undefined || desk.openGame(index),
        );
      case 'rule':
        return desk.chooseRule(message.rule);
      case 'numbers':
        this.numbers = message.shown;
        return this.draw();
      case 'review':
        return this.review();
      case 'cancel-review':
        return desk.stopReview('cancelled');
      case 'save':
        return void saveGame(this.selection);
      case 'copy':
        return void copyMoves(this.selection);
    }
  }

  private async showProblem(): Promise<void> {
    const problem = this.refusal ?? this.desk?.study.game.problem;
    if (!problem || !this.source) return;
    const document = await vscode.workspace.openTextDocument(this.source);
    const start = new vscode.Position(problem.line - 1, 0);
    await vscode.window.showTextDocument(document, {
      viewColumn: vscode.ViewColumn.Beside,
      selection: new vscode.Range(start, start),
    });
  }
}

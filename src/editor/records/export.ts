import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { makeMoveText } from '../../records/move-text';
import { makePsq } from '../../records/psq';
import { type GameRecord, plainMoves, type RecordNode } from '../../records/record';
import { makeSgf } from '../../records/sgf-writer';

/** A game, and the line of it that goes into a format which holds only one. */
export interface Selection {
  readonly game: GameRecord;
  readonly line: readonly RecordNode[];
  /** The file that the game was read from, if any. */
  readonly source?: vscode.Uri;
}

/** The extension of the name that the user gives chooses the format. */
export async function saveGame(selection: Selection | undefined): Promise<void> {
  if (!selection) return sayNoRound();
  const { game, line, source } = selection;
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
  const uri = await vscode.window.showSaveDialog({
    title: vscode.l10n.t('Save as SGF or PSQ'),
    defaultUri: vscode.Uri.joinPath(folder, `${fileNameOf(game)}.sgf`),
    filters: { [vscode.l10n.t('Gomoku records')]: ['sgf', 'psq'] },
  });
  if (!uri) return;
  // Windows and macOS do not tell names apart by case.
  if (uri.toString().toLowerCase() === source?.toString().toLowerCase()) return sayNotOverSource();
  const text = /\.psq$/i.test(uri.path) ? makePsq(game, line) : makeSgf(game);
  if (!text) return sayNotPlain();
  try {
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
    saySaved(game);
  } catch {
    void vscode.window.showErrorMessage(
      vscode.l10n.t('The file could not be written. Choose another name or folder.'),
    );
  }
}

export async function copyMoves(selection: Selection | undefined): Promise<void> {
  if (!selection) return sayNoRound();
  const moves = plainMoves(selection.line);
  if (!moves) return sayNotPlain();
  if (moves.length === 0)
    return void vscode.window.showInformationMessage(vscode.l10n.t('There are no moves to copy.'));
  await vscode.env.clipboard.writeText(makeMoveText(moves, selection.game.size));
  vscode.window.setStatusBarMessage(vscode.l10n.t('The moves are on the clipboard.'), 3000);
}

export function sayNoRound(): void {
  void vscode.window.showInformationMessage(
    vscode.l10n.t('There is no round here. Play one, or open a past game or a record first.'),
  );
}

function saySaved({ problem }: GameRecord): void {
  if (!problem)
    return void vscode.window.setStatusBarMessage(vscode.l10n.t('The round is saved.'), 3000);
  void vscode.window.showWarningMessage(
    vscode.l10n.t('Saved only up to the fault in line {0}.', problem.line),
  );
}

/** A copy holds one game, and of that only what was read. */
function sayNotOverSource(): void {
  void vscode.window.showWarningMessage(
    vscode.l10n.t('Not saved: give the copy a name of its own.'),
  );
}

function sayNotPlain(): void {
  void vscode.window.showWarningMessage(
    vscode.l10n.t(
      'This game has stones set up or moves out of turn, which only SGF can hold. Save it as SGF.',
    ),
  );
}

/** Names come from other people, so only their letters and digits go into a path. */
function fileNameOf({ date, names }: GameRecord): string {
  const words = [date, ...names].flatMap(
    (part) => part?.slice(0, 30).match(/[\p{L}\p{N}]+/gu) ?? [],
  );
  return words.join('-') || 'gomoku';
}

import * as vscode from 'vscode';
import type { PlayedRound } from '../../game/played-round';
import { localTime } from '../../records/round-record';
import type { History } from '../../store/history';
import { detailsOf, type ListedRound, unpack } from '../../store/history-line';
import { type Scored, withRunningScores } from '../../study/running-score';
import { roundRow } from '../../view/study/past-round-words';
import { SearchList } from './search-list';

/** Lists the rounds, newest first, until the user opens one or leaves. */
export async function showPastGames(
  history: History,
  open: (round: PlayedRound) => void,
): Promise<void> {
  let rounds = await load(history);
  if (!rounds) return;
  const list = new SearchList(
    vscode.l10n.t('Search by opponent, result, date or rules'),
    (index) => {
      const round = rounds && unpack(rounds[index].round);
      if (round) open(round);
    },
  );
  const { pick } = list;
  const buttons = [{ iconPath: new vscode.ThemeIcon('trash'), tooltip: vscode.l10n.t('Delete') }];
  const fill = (all: readonly Scored<ListedRound>[]): void =>
    list.fill(all.length, (index) => ({ ...rowOf(all[index]), buttons }));

  pick.title = vscode.l10n.t('Past Games');
  pick.buttons = [
    { iconPath: new vscode.ThemeIcon('clear-all'), tooltip: vscode.l10n.t('Delete All') },
  ];
  pick.onDidTriggerButton(() => void deleteAll(history));
  pick.onDidTriggerItemButton(async ({ item: { index } }) => {
    if (index === undefined || !rounds || pick.busy) return;
    pick.busy = true;
    await orSayNotDeleted(history.delete(rounds[index].round.id));
    rounds = await load(history);
    pick.busy = false;
    if (rounds) fill(rounds);
    else pick.hide();
  });
  fill(rounds);
  pick.show();
}

/** Absent, and the user is told why, if there is nothing to list. */
async function load(history: History): Promise<Scored<ListedRound>[] | undefined> {
  try {
    const rounds = await history.list();
    if (rounds.length > 0) return withRunningScores(rounds);
    void vscode.window.showInformationMessage(
      vscode.l10n.t('There are no past games. Every round that you play is kept here.'),
    );
  } catch {
    void vscode.window.showErrorMessage(
      vscode.l10n.t('The past games could not be read. Check that VS Code may read its storage.'),
    );
  }
  return undefined;
}

function rowOf({ round, score }: Scored<ListedRound>): vscode.QuickPickItem {
  const when = localTime(round.endedAt);
  const details = detailsOf(round);
  return details
    ? roundRow(details, score, details.moves.length / 2, when)
    : { label: vscode.l10n.t('This round is damaged, and can only be deleted'), detail: when };
}

async function deleteAll(history: History): Promise<void> {
  const confirmed = await vscode.window.showWarningMessage(
    vscode.l10n.t('Delete all past games? This cannot be undone.'),
    { modal: true },
    vscode.l10n.t('Delete All'),
  );
  if (confirmed) await orSayNotDeleted(history.deleteAll());
}

async function orSayNotDeleted(deleting: Promise<void>): Promise<void> {
  try {
    await deleting;
  } catch {
    void vscode.window.showErrorMessage(
      vscode.l10n.t('Nothing was deleted. Check that VS Code may write to its storage.'),
    );
  }
}

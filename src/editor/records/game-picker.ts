import * as vscode from 'vscode';
import type { GameRecord } from '../../records/record';
import { factsOf, gameTitle } from '../../view/study/game-view';
import { SearchList } from './search-list';

/** The index of the game of a collection that the user chooses, if they choose one. */
export function pickGame(games: readonly GameRecord[]): Promise<number | undefined> {
  return new Promise((resolve) => {
    const list = new SearchList(vscode.l10n.t('Search by player, event or date'), resolve);
    list.pick.onDidHide(() => resolve(undefined));
    list.fill(games.length, (index) => ({
      label: `${index + 1}. ${gameTitle(games[index])}`,
      detail: factsOf(games[index]).join(' · '),
    }));
    list.pick.show();
  });
}

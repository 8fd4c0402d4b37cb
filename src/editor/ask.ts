import * as vscode from 'vscode';

export interface Row<T> extends vscode.QuickPickItem {
  readonly value: T;
}

/** A quick pick that starts on the row that holds `current`. Escape gives undefined. */
export function pick<T>(
  title: string,
  rows: readonly Row<T>[],
  current?: T,
): Promise<T | undefined> {
  const list = vscode.window.createQuickPick<Row<T>>();
  list.title = title;
  list.items = rows;
  const active = rows.find(({ value }) => value === current);
  if (active) list.activeItems = [active];
  return answerTo(list);
}

export function answerTo<T>(list: vscode.QuickPick<Row<T>>): Promise<T | undefined> {
  return new Promise((resolve) => {
    list.onDidAccept(() => {
      const row = list.selectedItems.at(0);
      if (!row) return;
      resolve(row.value);
      list.hide();
    });
    list.onDidHide(() => {
      resolve(undefined);
      list.dispose();
    });
    // A board that is given the focus as the palette closes can take it late, from this list.
    list.ignoreFocusOut = true;
    list.show();
  });
}

export async function confirm(question: string, detail: string, yes: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, yes)) === yes;
}

import * as vscode from 'vscode';
import { withoutIcons } from '../plain-text';

/** VS Code takes seconds to draw tens of thousands of rows, and nobody reads that many. */
const PAGE = 50;

interface Row extends vscode.QuickPickItem {
  /** Absent on the row that shows more. */
  readonly index?: number;
}

/** A quick pick over a list of any length: it is searched here, and shown a page at a time. */
export class SearchList {
  readonly pick = vscode.window.createQuickPick<Row>();
  private count = 0;
  private rowAt: (index: number) => vscode.QuickPickItem = () => ({ label: '' });
  /** Each row's text in lower case, made when the first search needs it. */
  private texts?: string[];
  private limit = PAGE;

  constructor(placeholder: string, onChoose: (index: number) => void) {
    const { pick } = this;
    pick.placeholder = placeholder;
    pick.ignoreFocusOut = true;
    pick.matchOnDetail = true;
    // Without this, which the API's types omit, a search puts the rows in alphabetical order.
    Object.assign(pick, { sortByLabel: false });
    pick.onDidChangeValue(() => {
      this.limit = PAGE;
      this.draw({ keepScroll: false });
    });
    pick.onDidAccept(() => {
      const row = pick.selectedItems.at(0);
      if (!row) return;
      if (row.index === undefined) return this.showMore();
      onChoose(row.index);
      pick.hide();
    });
    pick.onDidHide(() => pick.dispose());
  }

  fill(count: number, rowAt: (index: number) => vscode.QuickPickItem): void {
    [this.count, this.rowAt, this.texts] = [count, rowAt, undefined];
    this.draw({ keepScroll: true });
  }

  private showMore(): void {
    const firstNew = this.limit;
    this.limit *= 4;
    this.draw({ keepScroll: true });
    this.pick.activeItems = this.pick.items.slice(firstNew, firstNew + 1);
  }

  private draw({ keepScroll }: { keepScroll: boolean }): void {
    const found = this.search(this.pick.value);
    const rows: Row[] = found.slice(0, this.limit).map((index) => {
      const { label, description = '', detail = '', buttons } = this.rowAt(index);
      const [plainLabel, plainDescription, plainDetail] = [label, description, detail].map(
        withoutIcons,
      );
      return {
        index,
        label: plainLabel,
        description: plainDescription,
        detail: plainDetail,
        buttons,
        alwaysShow: true,
      };
    });
    const hidden = found.length - rows.length;
    if (hidden > 0)
      rows.push({ label: vscode.l10n.t('Show more ({0} left)', hidden), alwaysShow: true });
    this.pick.keepScrollPosition = keepScroll;
    this.pick.items = rows;
  }

  /** The rows whose label and detail hold every word of `query`, in any order. */
  private search(query: string): number[] {
    const all = Array.from({ length: this.count }, (_, index) => index);
    const words = query.toLowerCase().match(/\S+/g);
    if (!words) return all;
    const texts = (this.texts ??= all.map((index) => {
      const { label, detail } = this.rowAt(index);
      return [label, detail].join(' ').toLowerCase();
    }));
    return all.filter((index) => words.every((word) => texts[index].includes(word)));
  }
}

import * as vscode from 'vscode';
import type { Colleagues } from '../store/colleagues';
import { pick } from './ask';
import { withoutIcons } from './plain-text';

/** Enough of a fingerprint to tell two colleagues of one name apart. */
const IDENTITY_SHOWN = 11;

export async function forgetColleague(colleagues: Colleagues): Promise<void> {
  const rows = colleagues
    .all()
    .filter(({ alwaysAccept }) => alwaysAccept)
    .map((value) => ({
      value,
      label: withoutIcons(value.name),
      description: value.identity.slice(0, IDENTITY_SHOWN),
    }));
  if (rows.length === 0) {
    void vscode.window.showInformationMessage(
      vscode.l10n.t('Nobody is always accepted: you are asked about every guest.'),
    );
    return;
  }
  const colleague = await pick(vscode.l10n.t('Ask again before accepting whom?'), rows);
  if (!colleague) return;
  colleagues.save({ ...colleague, alwaysAccept: false });
  void vscode.window.showInformationMessage(
    vscode.l10n.t('You will be asked the next time that they want to play.'),
  );
}

import * as vscode from 'vscode';
import { otherSeat } from '../../game/event';
import { isNetworked, type Seating } from '../../store/journal-format';
import type { ClaimFailure, Ticket, Unfinished } from '../../store/journals';
import { nameOf } from '../../view/player-words';
import { termsWords } from '../../view/terms-words';
import { pick, type Row } from '../ask';
import { withoutIcons } from '../plain-text';
import type { Desk, Start } from './desk';

/** More would push the ways to start a game out of sight. */
const MOST_ROWS = 3;

/** The rows of New Game for matches that this window does not have, newest first. */
export function resumeRows(desk: Desk): Row<Start>[] {
  const { room, around } = desk;
  const rows = around.journals
    .unfinished(room.ticket && room.table?.seating.match)
    .filter((match) => !isUntouched(match))
    .map((match) => ({ ...unfinishedRow(match), value: () => takeUp(desk, match.ticket) }));
  if (rows.length <= MOST_ROWS) return rows;
  const older = rows.splice(MOST_ROWS - 1);
  const title = vscode.l10n.t('Older matches ({0})', older.length);
  const value = async (): Promise<void> => (await pick(title, older))?.();
  return [...rows, { label: `$(history) ${title}`, value }];
}

/** Nothing was played, and nobody is waiting for it. */
function isUntouched({ saved }: Unfinished): boolean {
  if (!saved.ok) return false;
  const { seating, log } = saved.value;
  return log.match.events === 0 && !isNetworked(seating.opponent);
}

function unfinishedRow({ saved, savedAt }: Unfinished): vscode.QuickPickItem {
  const when = new Date(savedAt).toLocaleString(vscode.env.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  if (!saved.ok) {
    return {
      label: `$(warning) ${vscode.l10n.t('A saved match that cannot be read')}`,
      description: when,
    };
  }
  const { seating, log } = saved.value;
  const { number, position } = log.match.round;
  const progress = vscode.l10n.t('round {0}, move {1}', number, position.moves.length);
  return {
    label: `$(history) ${withoutIcons(resumeWords(seating))}`,
    description: [progress, termsWords(seating.terms), when].join(' · '),
  };
}

/** The user takes a match from New Game, and whichever window had it lets go. */
async function takeUp(desk: Desk, ticket: Ticket): Promise<void> {
  if ((await desk.mayEndMatch()) && (await resume(desk, ticket, 'renewed'))) desk.started();
}

/** Whether the match is now in this window. */
export async function resume(
  { room, around }: Desk,
  ticket: Ticket,
  ticketIs: 'kept' | 'renewed',
): Promise<boolean> {
  const claim = around.journals.claim(ticket, ticketIs);
  if (!claim.ok) {
    around.log(`Could not take up a match: ${claim.error}`);
    // It is no news to a reloaded window that its match has moved on without it.
    const isExpected = claim.error === 'gone' && ticketIs === 'kept';
    if (!isExpected) void vscode.window.showErrorMessage(claimFailureWords(claim.error));
    return false;
  }
  return room.resume(claim.value, around.identity);
}

function resumeWords(seating: Seating): string {
  const name = nameOf(seating, otherSeat(seating.seat));
  switch (seating.opponent.kind) {
    case 'shared':
      return vscode.l10n.t('Resume the game on one board');
    case 'guest':
      return vscode.l10n.t('Resume the match with {0}, as host', name);
    case 'host':
      return vscode.l10n.t('Resume the match with {0}, as guest', name);
    case 'fivechess':
      return vscode.l10n.t('End the game with FiveChess, and keep it');
    case 'computer':
      return vscode.l10n.t('Resume the match with {0}', name);
  }
}

function claimFailureWords(failure: ClaimFailure): string {
  switch (failure) {
    case 'gone':
      return vscode.l10n.t(
        'That match has just ended, or moved to another window. Open New Game again to look for it.',
      );
    case 'damaged':
      return vscode.l10n.t(
        'A saved Gomoku match is damaged from its first line, and cannot be resumed. Its file is kept, and its finished rounds are in Open Past Game.',
      );
    case 'newer-format':
      return vscode.l10n.t(
        'That match was saved by a newer version of Gomoku. Update the extension to resume it.',
      );
    case 'disk':
      return vscode.l10n.t(
        'The saved Gomoku match could not be opened. Check that the disk is not full, then choose it in New Game.',
      );
  }
}

import * as vscode from 'vscode';
import type { Intent } from '../game/event';
import { actionFor, attempt } from '../game/match';
import { isUnderWay } from '../game/round';
import type { Room } from '../table/room';
import type { Table } from '../table/table';
import { confirm } from './ask';
import { askAddress } from './new-game/join';

/** Does what the user asked, after a question where it would cost them the round. */
export async function act(table: Table, intent: Intent): Promise<void> {
  const question = questionAbout(table, intent);
  if (question) {
    const { number } = table.match.round;
    if (!(await confirm(...question))) return;
    if (table.match.round.number !== number) return table.tell('late');
  }
  table.act(intent);
}

function questionAbout(table: Table, intent: Intent): Parameters<typeof confirm> | undefined {
  const { match, inPlay } = table;
  const concedes =
    intent.kind === 'offer' && intent.offer === 'draw' && match.terms.drawConcedes && !match.offer;
  if (intent.kind !== 'resign' && !concedes) return undefined;
  if (!inPlay || !attempt(match, table.seatBehind(intent), actionFor(match, intent)).ok)
    return undefined;
  if (concedes) {
    return [
      vscode.l10n.t('Offer a draw?'),
      vscode.l10n.t(
        'House rule: if your opponent accepts, you concede and the round scores as their win.',
      ),
      vscode.l10n.t('Offer Draw'),
    ];
  }
  const detail =
    table.seating.opponent.kind === 'shared'
      ? vscode.l10n.t('The player whose turn it is loses the round.')
      : vscode.l10n.t('Your opponent wins the round.');
  return [vscode.l10n.t('Resign this round?'), detail, vscode.l10n.t('Resign')];
}

/** Asks only while a round has stones on the board and no result. */
export async function mayEndMatch({ table }: Room, yes: string): Promise<boolean> {
  if (!table || table.ending || !isUnderWay(table.match.round)) return true;
  return confirm(
    vscode.l10n.t('End the game that is being played?'),
    vscode.l10n.t('The match ends, and this round is kept as unfinished in Open Past Game.'),
    yes,
  );
}

export async function enterAddress(room: Room): Promise<void> {
  const { table } = room;
  const host = table?.seating.opponent;
  if (host?.kind !== 'host' || table?.inPlay || table?.ending) {
    void vscode.window.showInformationMessage(
      vscode.l10n.t('No host is being looked for. To join one, use New Game.'),
    );
    return;
  }
  const address = await askAddress(vscode.l10n.t("The host's new address"), host);
  if (address) room.redial(address);
}

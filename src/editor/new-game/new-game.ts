import * as vscode from 'vscode';
import type { Terms } from '../../game/terms';
import { makeAddress } from '../../net/address';
import type { Found } from '../../net/discovery';
import { browse } from '../../table/lan';
import { termsWords } from '../../view/terms-words';
import { answerTo, type Row } from '../ask';
import { withoutIcons } from '../plain-text';
import { playComputer } from './computer';
import type { Desk, Start } from './desk';
import { hostGame } from './host';
import { joinAt, joinByAddress } from './join';
import { resumeRows } from './resume';
import { editTerms } from './terms';

/** One list of every way to start, in which the games on the LAN come and go. */
export async function newGame(desk: Desk, terms: Terms): Promise<void> {
  const { room, around } = desk;
  const list = vscode.window.createQuickPick<Row<Start>>();
  const [host, ...others] = fixedRows(desk, terms);
  list.title = vscode.l10n.t('New Game');
  list.placeholder = vscode.l10n.t('How would you like to play?');
  list.keepScrollPosition = true;
  const fixed = [host, ...resumeRows(desk), ...others];
  const heading = {
    kind: vscode.QuickPickItemKind.Separator,
    label: vscode.l10n.t('On this network'),
  } as Row<Start>;
  list.items = fixed;

  let rows = new Map<string, Row<Start>>();
  const stopBrowsing = browse(around, (found) => {
    const ownId = room.stage?.kind === 'lobby' ? room.stage.id : undefined;
    const waiting = found.filter(({ id }) => id !== ownId);
    rows = new Map(
      waiting.flatMap((game) => {
        const row = rows.get(game.id) ?? foundRow(desk, game);
        return row ? [[game.id, row]] : [];
      }),
    );
    // Games go last, so that one that arrives moves no row from under the pointer or the selection.
    const active = list.activeItems;
    list.items = [...fixed, heading, ...rows.values()];
    const kept = active.filter((row) => list.items.includes(row));
    if (kept.length > 0) list.activeItems = kept;
  });
  const start = await answerTo(list);
  stopBrowsing();
  await start?.();
}

function fixedRows(desk: Desk, terms: Terms): Row<Start>[] {
  return [
    {
      label: `$(broadcast) ${vscode.l10n.t('Host a game')}`,
      description: vscode.l10n.t('Wait for a colleague to join you'),
      value: () => hostGame(desk, terms),
    },
    {
      label: `$(plug) ${vscode.l10n.t('Join by address')}`,
      description: vscode.l10n.t('Connect to a colleague who is hosting'),
      value: () => joinByAddress(desk),
    },
    {
      label: `$(hubot) ${vscode.l10n.t('Play the computer')}`,
      description: vscode.l10n.t('Five levels, with hints'),
      value: () => playComputer(desk, terms),
    },
    {
      label: `$(organization) ${vscode.l10n.t('Two players, one board')}`,
      description: vscode.l10n.t('Take turns in this window'),
      value: async () => {
        if (!(await desk.mayEndMatch())) return;
        desk.room.playShared(terms);
        desk.started(terms);
      },
    },
    {
      label: `$(settings) ${vscode.l10n.t('Terms')}`,
      description: termsWords(terms),
      value: async () => {
        const edited = await editTerms(terms);
        if (edited) await newGame(desk, edited);
      },
    },
  ];
}

function foundRow(desk: Desk, { notice, address }: Found): Row<Start> | undefined {
  if (!('name' in notice)) return undefined;
  return {
    label: `$(account) ${vscode.l10n.t('Join {0}', withoutIcons(notice.name))}`,
    description: `${termsWords(notice.terms)} · ${makeAddress(address)}`,
    value: () => joinAt(desk, address, 'extension'),
  };
}

import * as l10n from '@vscode/l10n';
import type { Intent, OfferKind } from '../game/event';
import { actionFor, attempt } from '../game/match';
import { toAct } from '../game/round';
import type { Table } from '../table/table';
import type { MatchMessage } from './match-message';
import type { Button } from './match-view';
import { actButton } from './offer-view';
import { ownSeat } from './player-words';

type Command = Extract<MatchMessage, { type: 'command' }>['command'];

export function commandButton(label: string, command: Command, more: Partial<Button> = {}): Button {
  return { label, message: { type: 'command', command }, ...more };
}

export function retryButton(): Button {
  return { label: l10n.t('Try Again'), message: { type: 'retry' }, primary: true };
}

export function tableButtons(table: Table): Button[] {
  return [...stageButtons(table), commandButton(l10n.t('Exit'), 'exit')];
}

function stageButtons(table: Table): Button[] {
  const { match, seating, ending, inPlay } = table;
  const review = match.finished.length > 0 || match.round.position.moves.length > 0;
  if (ending) {
    const newGame = commandButton(l10n.t('New Game'), 'newGame', { primary: true });
    return review ? [newGame, ...recordButtons()] : [newGame];
  }
  if (!inPlay) {
    const seeksHost = seating.opponent.kind === 'host';
    return seeksHost ? [commandButton(l10n.t('Enter Address…'), 'enterAddress')] : [];
  }
  if (!match.round.outcome) return roundButtons(table);
  return [
    offerButton(table, l10n.t('Rematch'), 'rematch', true),
    offerButton(
      table,
      match.terms.opening === 'swap2'
        ? l10n.t('Rematch, Swap Opener')
        : l10n.t('Rematch, Swap Colours'),
      'rematch-swapped',
    ),
    ...recordButtons(),
  ];
}

function roundButtons(table: Table): Button[] {
  const { match, seating, troubles, isNetworked, hint } = table;
  const seat = toAct(match.round);
  const isTheirs = seat !== (ownSeat(seating) ?? seat);
  return [
    troubles.has('engine') && retryButton(),
    !isNetworked &&
      commandButton(l10n.t('Hint'), 'hint', { disabled: isTheirs || hint === 'coming' }),
    match.terms.rule === 'renju' && intentButton(table, l10n.t('Pass'), { kind: 'pass' }),
    seating.opponent.kind !== 'fivechess' && offerButton(table, l10n.t('Take Back'), 'take-back'),
    offerButton(table, l10n.t('Offer Draw'), 'draw'),
    commandButton(l10n.t('Resign'), 'resign'),
  ].filter((button) => button !== false);
}

function recordButtons(): Button[] {
  return [commandButton(l10n.t('Review'), 'review'), commandButton(l10n.t('Save…'), 'saveRound')];
}

function offerButton(table: Table, label: string, offer: OfferKind, primary = false): Button {
  return { ...intentButton(table, label, { kind: 'offer', offer }), primary };
}

/** Disabled when the referee would refuse it. */
function intentButton(table: Table, label: string, intent: Intent): Button {
  const { match } = table;
  const allowed = attempt(match, table.seatBehind(intent), actionFor(match, intent)).ok;
  return actButton(label, intent, { disabled: !allowed });
}

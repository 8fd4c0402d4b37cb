import * as l10n from '@vscode/l10n';
import type { Choice, Intent, OfferKind, Seat } from '../game/event';
import type { Match, Offer } from '../game/match';
import type { Move } from '../game/position';
import { choicesIn, takeBackLength, toAct } from '../game/round';
import type { Table } from '../table/table';
import type { Button, Prompt } from './match-view';
import { nameOf, ownSeat } from './player-words';
import { moveName } from './round-words';

export function actButton(label: string, intent: Intent, more: Partial<Button> = {}): Button {
  return { label, message: { type: 'act', intent }, ...more };
}

export function tablePrompt(table: Table): Prompt | null {
  return offerPrompt(table, (seat) => nameOf(table.seating, seat)) ?? choicePrompt(table);
}

/** The opponent's offer, if it waits for the user's answer. */
export function offerPrompt(table: Table, call: (seat: Seat) => string): Prompt | undefined {
  const { match, seating, inPlay } = table;
  const { offer } = match;
  if (!inPlay || !offer || offer.seat === ownSeat(seating)) return undefined;
  const concedes = offer.kind === 'draw' && match.terms.drawConcedes;
  return {
    id: `offer ${seating.match} ${offer.number}`,
    text: offerWords(match, offer, call(offer.seat)),
    details: concedes
      ? [l10n.t('House rule: if you accept, they concede and the round scores as your win.')]
      : [],
    buttons: [
      actButton(l10n.t('Accept'), { kind: 'accept', offer: offer.kind }, { primary: true }),
      actButton(l10n.t('Decline'), { kind: 'decline', offer: offer.kind }),
    ],
  };
}

/** The moves that the standing offer would undo. */
export function movesTakenBack({ offer, round }: Match): readonly Move[] {
  const { moves } = round.position;
  return offer?.kind === 'take-back'
    ? moves.slice(moves.length - takeBackLength(round, offer.seat))
    : [];
}

/** What has become of the user's own offer. */
export function ownOfferWords({ match, seating, inPlay }: Table): string | undefined {
  const mine = ownSeat(seating);
  const { offer, declined } = match;
  if (!inPlay) return undefined;
  if (offer && offer.seat === mine) return pendingWords(match, offer.kind);
  const last = declined.findLast(({ seat }) => seat === mine);
  return last && declinedWords(last.kind);
}

function offerWords(match: Match, { kind }: Offer, name: string): string {
  const isSwap2 = match.terms.opening === 'swap2';
  switch (kind) {
    case 'draw':
      return l10n.t('{0} offers a draw.', name);
    case 'take-back':
      return l10n.t('{0} asks to take back {1}.', name, takenBackNames(match));
    case 'rematch':
      return isSwap2
        ? l10n.t('{0} asks for a rematch, with the same player opening.', name)
        : l10n.t('{0} asks for a rematch with the same colours.', name);
    case 'rematch-swapped':
      return isSwap2
        ? l10n.t('{0} asks for a rematch, with the other player opening.', name)
        : l10n.t('{0} asks for a rematch with the colours swapped.', name);
  }
}

function pendingWords(match: Match, kind: OfferKind): string {
  if (kind === 'take-back') return l10n.t('You asked to take back {0}.', takenBackNames(match));
  if (kind !== 'draw') return l10n.t('You asked for a rematch.');
  return match.terms.drawConcedes
    ? l10n.t('You offered a draw. House rule: if it is accepted, you concede the round.')
    : l10n.t('You offered a draw.');
}

function declinedWords(kind: OfferKind): string {
  if (kind === 'draw') return l10n.t('Your draw offer was declined.');
  return kind === 'take-back'
    ? l10n.t('Your take-back was declined.')
    : l10n.t('Your rematch was declined.');
}

function takenBackNames(match: Match): string {
  const [first, second] = movesTakenBack(match).map((move) => moveName(move, match.terms.size));
  return second ? l10n.t('{0} and {1}', first, second) : first;
}

function choicePrompt({ match, seating, inPlay }: Table): Prompt | null {
  const choices = choicesIn(match.round);
  const seat = toAct(match.round);
  if (!inPlay || !seat || choices.length === 0 || seat !== (ownSeat(seating) ?? seat)) return null;
  const details = [l10n.t('Take the colour whose stones look better to you. White moves next.')];
  if (choices.includes('place-two')) {
    details.push(l10n.t('If you cannot tell, place two more stones and let your opponent pick.'));
  }
  return {
    id: `choice ${match.positionEvent}`,
    text: l10n.t('Which colour will you play?'),
    details,
    buttons: choices.map((choice) => actButton(choiceName(choice), { kind: 'choose', choice })),
  };
}

function choiceName(choice: Choice): string {
  if (choice === 'place-two') return l10n.t('Place Two More');
  return choice === 'black' ? l10n.t('Play Black') : l10n.t('Play White');
}

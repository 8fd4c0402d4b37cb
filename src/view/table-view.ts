import * as l10n from '@vscode/l10n';
import { otherSeat, type Seat } from '../game/event';
import { scoreOf } from '../game/match';
import { choicesIn, colourOf, type Round, toAct } from '../game/round';
import type { Table } from '../table/table';
import { boardView, type BoardView, forbiddenMarks, type Mark } from './board-view';
import { tableButtons } from './buttons';
import { addressRows, type Setting } from './lobby-view';
import type { ChatView, MatchView, PlayerView } from './match-view';
import { movesTakenBack, ownOfferWords, tablePrompt } from './offer-view';
import { colourName, nameOf, ownSeat } from './player-words';
import {
  agreedRound,
  guidance,
  lastMoveWords,
  moveName,
  reasonWords,
  resultWords,
} from './round-words';
import { clockOf, shownRound, situation } from './situation';
import { termsWords } from './terms-words';
import { endingWords, noticeWords, troubleWords } from './trouble-words';

const CHAT_LINES_SHOWN = 500;

export function tableView(table: Table, setting: Setting): MatchView {
  const { notice, match } = table;
  const round = shownRound(table);
  const { headline, mood } = situation(table);
  const details = detailsOf(table, round);
  const prompt = tablePrompt(table);
  const port = portForLostGuest(table);
  return {
    preferences: setting.preferences,
    board: boardOf(table, round, mood === 'your-turn', setting),
    headline,
    mood,
    details,
    notice: notice ? { id: notice.id, text: noticeWords(notice.about) } : null,
    prompt,
    lobby: port
      ? { addresses: addressRows(setting.addresses(port)), others: [], checks: [] }
      : null,
    players: (['first', 'second'] as const).map((seat) => playerOf(table, round, seat)),
    moves: round.position.moves.map((move) => moveName(move, match.terms.size)),
    chat: table.hasChat ? chatOf(table) : null,
    buttons: tableButtons(table),
    footnotes: footnotesOf(table, round),
    announcement: [lastMoveWords(round), l10n.t('{0}.', headline), ...details, prompt?.text]
      .filter(Boolean)
      .join(' '),
  };
}

function boardOf(
  table: Table,
  round: Round,
  isUsersTurn: boolean,
  { preferences }: Setting,
): BoardView {
  const { position } = round;
  const { hint, match } = table;
  const marks: Mark[] = preferences.showForbidden && !round.outcome ? forbiddenMarks(position) : [];
  for (const point of movesTakenBack(match)) {
    if (point) marks.push({ point, kind: 'take-back', name: l10n.t('to be taken back') });
  }
  if (hint && hint !== 'coming') marks.push({ point: hint, kind: 'hint', name: l10n.t('hint') });
  const mayPlace = isUsersTurn && choicesIn(round).length === 0;
  return boardView(position, { marks, ghost: mayPlace ? position.toMove : null });
}

function detailsOf(table: Table, round: Round): string[] {
  const { seating, match, ending, inPlay } = table;
  const agreed = ending ? undefined : agreedRound(match);
  return [
    round.outcome && reasonWords(seating, round.outcome),
    agreed?.outcome &&
      l10n.t(
        'Last round: {0}. {1}',
        resultWords(seating, agreed, agreed.outcome),
        reasonWords(seating, agreed.outcome),
      ),
    ending &&
      endingWords(
        ending === 'taken' && seating.opponent.kind === 'fivechess' ? 'fivechess-gone' : ending,
        nameOf(seating, otherSeat(seating.seat)),
      ),
    !ending && (inPlay ? guidance(seating, round) : awayWords(table)),
    ownOfferWords(table),
    hintWords(table),
    ...[...table.troubles.values()].map(troubleWords),
  ].filter((line) => typeof line === 'string');
}

function awayWords({ seating }: Table): string {
  const name = nameOf(seating, otherSeat(seating.seat));
  return l10n.t(
    'The link to {0} is down. The game is saved, and goes on by itself when the link is back.',
    name,
  );
}

function hintWords({ hint, match }: Table): string | undefined {
  if (hint === undefined) return undefined;
  return hint === 'coming'
    ? l10n.t('Looking for a good move…')
    : l10n.t('Hint: {0}.', moveName(hint, match.terms.size));
}

/** A host that has lost its guest shows where it is, in case the guest must type a new address. */
function portForLostGuest({
  seating: { opponent },
  troubles,
  inPlay,
  ending,
}: Table): number | undefined {
  if (opponent.kind !== 'guest' || inPlay || ending) return undefined;
  const trouble = troubles.get('port');
  return trouble?.with === 'port' ? trouble.instead : opponent.port;
}

function playerOf(table: Table, round: Round, seat: Seat): PlayerView {
  const { seating, match, inPlay } = table;
  const colour = round.phase === 'play' ? colourOf(round, seat) : null;
  const caption = colour ? colourName(colour) : l10n.t('No colour yet');
  return {
    name: nameOf(seating, seat),
    colour,
    caption: seat === ownSeat(seating) ? l10n.t('{0}, you', caption) : caption,
    score: scoreOf(match, seat),
    toAct: inPlay && toAct(round) === seat,
    clock: clockOf(table, seat),
  };
}

function chatOf({ chat, draft, seating, inPlay }: Table): ChatView {
  const lines = chat.slice(-CHAT_LINES_SHOWN).map(({ seat, text }) => ({
    name: nameOf(seating, seat),
    mine: seat === seating.seat,
    text,
  }));
  return { lines, draft, open: inPlay };
}

function footnotesOf({ match, hasChat, isNetworked }: Table, { number }: Round): string[] {
  const draws = scoreOf(match, undefined);
  return [
    draws > 0 ? l10n.t('Round {0} · {1} drawn', number, draws) : l10n.t('Round {0}', number),
    termsWords(match.terms),
    isNetworked && (hasChat ? l10n.t('Encrypted link') : l10n.t('Unencrypted link to FiveChess')),
  ].filter((line) => line !== false);
}

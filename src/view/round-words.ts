import * as l10n from '@vscode/l10n';
import { otherSeat } from '../game/event';
import type { Match } from '../game/match';
import { opposite, pointName } from '../game/point';
import { madeIdleOverline, type Move } from '../game/position';
import { colourOf, type Outcome, type Round, toAct } from '../game/round';
import type { Table } from '../table/table';
import { colourName, nameOf, ownSeat } from './player-words';

type Seating = Table['seating'];

export function moveName(move: Move, size: number): string {
  return move ? pointName(move, size) : l10n.t('Pass');
}

export function lastMoveWords({ position }: Round): string | undefined {
  const move = position.moves.at(-1);
  if (move === undefined) return undefined;
  return l10n.t('{0}: {1}.', colourName(opposite(position.toMove)), moveName(move, position.size));
}

/** Whose turn it is. It holds no name, since a name could be made to read as "Your turn". */
export function turnWords(seating: Seating, round: Round): string {
  const seat = toAct(round);
  const mine = ownSeat(seating);
  if (mine) return seat === mine ? l10n.t('Your turn') : l10n.t("Opponent's turn");
  if (seat && round.phase !== 'play') return l10n.t('{0} to act', nameOf(seating, seat));
  return round.position.toMove === 'black' ? l10n.t('Black to move') : l10n.t('White to move');
}

export function resultWords(seating: Seating, round: Round, { winner }: Outcome): string {
  const mine = ownSeat(seating);
  if (!winner) return l10n.t('Draw');
  if (mine) return winner === mine ? l10n.t('You won') : l10n.t('You lost');
  return colourOf(round, winner) === 'black' ? l10n.t('Black won') : l10n.t('White won');
}

export function reasonWords(
  seating: Seating,
  { reason, winner = 'first', offeredBy }: Outcome,
): string {
  const loser = nameOf(seating, otherSeat(winner));
  switch (reason) {
    case 'five':
      return l10n.t('{0} made five in a row.', nameOf(seating, winner));
    case 'full-board':
      return l10n.t('The board is full.');
    case 'passes':
      return l10n.t('Both players passed.');
    case 'agreement':
      return offeredBy
        ? l10n.t('{0} offered the draw.', nameOf(seating, offeredBy))
        : l10n.t('Both players offered a draw.');
    case 'concession':
      return l10n.t('{0} offered a draw, which concedes under the house rule.', loser);
    case 'resignation':
      return l10n.t('{0} resigned.', loser);
    case 'time':
      return l10n.t('{0} ran out of time.', loser);
  }
}

/** The round before this one, if it ended by agreement, and so gave way without being shown. */
export function agreedRound({ finished, round }: Match): Round | undefined {
  const last = finished.at(-1);
  const reason = last?.outcome?.reason;
  return !round.outcome && (reason === 'agreement' || reason === 'concession') ? last : undefined;
}

/** What a player who does not know these rules needs to be told about the position. */
export function guidance(seating: Seating, round: Round): string | undefined {
  const seat = toAct(round);
  const { position, phase } = round;
  if (!seat) return undefined;
  if (phase !== 'play') {
    const isMine = seat === (ownSeat(seating) ?? seat);
    return isMine ? ownSwap2Step(round) : theirSwap2Step(round, nameOf(seating, seat));
  }
  if (madeIdleOverline(position)) {
    return l10n.t('Six or more in a row do not win under standard rules: it takes exactly five.');
  }
  const opensRenju = position.rule === 'renju' && position.moves.length === 0;
  return opensRenju ? l10n.t('In Renju, black opens at the centre, H8.') : undefined;
}

function ownSwap2Step({ phase, position }: Round): string | undefined {
  const placed = position.moves.length;
  if (phase === 'place-three') {
    return l10n.t(
      'Place three stones: black, white, black. Your opponent then picks a colour, so keep it even. This is stone {0} of 3.',
      placed + 1,
    );
  }
  if (phase === 'place-two') {
    return l10n.t(
      'Place two more stones: white, then black. Your opponent then picks a colour, so keep it even. This is stone {0} of 2.',
      placed - 2,
    );
  }
  return undefined;
}

function theirSwap2Step({ phase }: Round, name: string): string {
  const isPlacing = phase === 'place-three' || phase === 'place-two';
  return isPlacing
    ? l10n.t(
        '{0} is placing the opening stones of both colours. You then pick the colour that you like better.',
        name,
      )
    : l10n.t('{0} is looking at the opening stones, to pick a colour.', name);
}

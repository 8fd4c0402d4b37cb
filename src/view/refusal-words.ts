import * as l10n from '@vscode/l10n';
import type { Foul } from '../game/foul';
import type { Refusal } from '../game/match';

export function foulName(foul: Foul): string {
  switch (foul) {
    case 'overline':
      return l10n.t('forbidden: overline');
    case 'double-four':
      return l10n.t('forbidden: double four');
    case 'double-three':
      return l10n.t('forbidden: double three');
  }
}

export function refusalWords(refusal: Refusal): string {
  switch (refusal) {
    case 'round-over':
      return l10n.t('This round is over.');
    case 'off-board':
      return l10n.t('That point is not on the board.');
    case 'occupied':
      return l10n.t('That point is taken. Choose an empty one.');
    case 'not-centre':
      return l10n.t('In Renju, black opens at the centre, H8.');
    case 'no-passing':
      return l10n.t('You can pass only in Renju, after the opening.');
    case 'overline':
      return l10n.t('Black may not play there: it makes six or more in a row (an overline).');
    case 'double-four':
      return l10n.t('Black may not play there: it makes two fours at once (a double four).');
    case 'double-three':
      return l10n.t('Black may not play there: it makes two open threes at once (a double three).');
    case 'out-of-order':
    case 'late':
      return l10n.t('The game moved on before that arrived. Look at the board and try again.');
    case 'out-of-turn':
      return l10n.t('Wait for your opponent to move.');
    case 'out-of-time':
      return l10n.t('Time ran out before that arrived.');
    case 'time-left':
      return l10n.t('There is still time on the clock.');
    case 'must-choose':
      return l10n.t('Make your choice with the buttons first.');
    case 'no-choice':
      return l10n.t('There is nothing to choose now.');
    case 'offer-stands':
      return l10n.t('An offer is already waiting for its answer.');
    case 'offer-declined':
      return l10n.t('That offer was declined. It can be made again after your next move.');
    case 'rematch-declined':
      return l10n.t('That rematch was declined. It is for your opponent to ask next.');
    case 'round-not-over':
      return l10n.t('Finish this round before asking for a rematch.');
    case 'nothing-to-take-back':
      return l10n.t('You have no move to take back.');
  }
}

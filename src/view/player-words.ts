import * as l10n from '@vscode/l10n';
import type { Seat } from '../game/event';
import type { Colour } from '../game/point';
import type { Table } from '../table/table';

type Seating = Table['seating'];
type Strength = Extract<Seating['opponent'], { kind: 'computer' }>['level'];

export function colourName(colour: Colour): string {
  return colour === 'black' ? l10n.t('Black') : l10n.t('White');
}

export function levelName(level: Strength): string {
  switch (level) {
    case 1:
      return l10n.t('Beginner');
    case 2:
      return l10n.t('Casual');
    case 3:
      return l10n.t('Club');
    case 4:
      return l10n.t('Expert');
    case 5:
      return l10n.t('Master');
    case 'program':
      return l10n.t('Other engine');
  }
}

export function nameOf({ opponent, seat: mine, name }: Seating, seat: Seat): string {
  if (opponent.kind === 'shared') return l10n.t('Player {0}', seat === 'first' ? 1 : 2);
  if (seat === mine) return name;
  if (opponent.kind === 'computer') return l10n.t('Computer ({0})', levelName(opponent.level));
  return opponent.kind === 'fivechess' ? l10n.t('FiveChess player') : opponent.name;
}

/** The user's seat, or none on a shared board, where neither player is "you". */
export function ownSeat({ opponent, seat }: Seating): Seat | undefined {
  return opponent.kind === 'shared' ? undefined : seat;
}

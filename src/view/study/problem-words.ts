import * as l10n from '@vscode/l10n';
import { MAX_SIZE, MIN_SIZE } from '../../game/point';
import type { Problem } from '../../study/study';

/** These may quote the file, so they belong on the page and never in a notification. */
export function problemWords({ cause, line, subject }: Problem): string {
  switch (cause) {
    case 'cut-short':
      return l10n.t('Line {0}: the record is cut short. The moves before that are shown.', line);
    case 'occupied':
      return l10n.t(
        'Line {0}: {1} is played on an occupied point, as in a game of Go. The moves before it are shown.',
        line,
        subject,
      );
    case 'off-board':
      return l10n.t('Line {0}: a stone is off the board. The moves before it are shown.', line);
    case 'not-a-move':
      return l10n.t('Line {0}: “{1}” is not a move. The moves before it are shown.', line, subject);
    case 'stray-bracket':
      return l10n.t(
        'Line {0}: a “{1}” is out of place. The moves before it are shown.',
        line,
        subject,
      );
    case 'unsupported-size':
      return l10n.t(
        'Line {0}: the board size is “{1}”. Only square boards from {2} to {3} can be shown.',
        line,
        subject,
        MIN_SIZE,
        MAX_SIZE,
      );
    case 'too-large':
      return l10n.t(
        'This record is larger than {0} MB. Split it into smaller files.',
        Number(subject) / 2 ** 20,
      );
    case 'too-deep':
      return l10n.t(
        'Line {0}: variations are nested more than {1} deep, so the record is not opened.',
        line,
        subject,
      );
    case 'too-long':
      return l10n.t(
        'Line {0}: a game has more than {1} steps, so the record is not opened.',
        line,
        subject,
      );
    case 'too-wide':
      return l10n.t(
        'Line {0}: a position has more than {1} variations, so the record is not opened.',
        line,
        subject,
      );
    case 'too-many-games':
      return l10n.t(
        'Line {0}: there are more than {1} games. Split them into smaller files.',
        line,
        subject,
      );
    case 'not-a-record':
      return l10n.t('No game was found here. Gomoku reads SGF, PSQ, REC and moves such as h8 i9.');
  }
}

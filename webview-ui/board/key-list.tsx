import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { memo } from '../memo';
import './key-list.css';
import { LAST_MOVE_KEY, READ_LINES_KEY } from './keys';

export type KeyHelp = readonly [keys: readonly string[], meaning: string];

/** The board's keys and then the page's own, folded away until they are asked for. */
export const KeyList = memo(({ more = [] }: { more?: readonly KeyHelp[] }): JSX.Element => {
  const help: KeyHelp[] = [
    [['←', '↑', '↓', '→'], l10n.t('Move around the board')],
    [['Home', 'End'], l10n.t('Go to either end of the row')],
    [['h8'], l10n.t('Type a point to go there')],
    [['Enter', l10n.t('Space')], l10n.t('Play the point')],
    [[LAST_MOVE_KEY], l10n.t('Go to the last move')],
    [[READ_LINES_KEY], l10n.t('Have a screen reader read the four lines through the point')],
    ...more,
  ];
  return (
    <details class="key-list">
      <summary>{l10n.t('Keyboard')}</summary>
      <dl>
        {help.map(([keys, meaning]) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </details>
  );
});

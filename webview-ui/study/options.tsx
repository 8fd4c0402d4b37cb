import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { GameView } from '../../src/view/study/study-view';
import { KeyList } from '../board/key-list';
import { memo } from '../memo';
import type { Send } from './use-cursor';
import { stepKeyHelp } from './use-step-keys';

interface Props {
  readonly game: GameView;
  readonly numbers: boolean;
  readonly send: Send;
}

export const Options = memo(({ game, numbers, send }: Props): JSX.Element => (
  <div class="options">
    <div class="buttons">
      <button onClick={() => send({ type: 'save' })}>{l10n.t('Save…')}</button>
      <button onClick={() => send({ type: 'copy' })}>{l10n.t('Copy moves')}</button>
    </div>
    <label>
      <input
        type="checkbox"
        checked={numbers}
        onChange={({ currentTarget }) => send({ type: 'numbers', shown: currentTarget.checked })}
      />
      {l10n.t('Move numbers')}
    </label>
    <select
      aria-label={l10n.t('Rules')}
      title={l10n.t('Rules')}
      value={game.rule}
      onChange={({ currentTarget }) =>
        send({ type: 'rule', rule: game.rules[currentTarget.selectedIndex].rule })
      }
    >
      {game.rules.map(({ rule, name }) => (
        <option value={rule}>{name}</option>
      ))}
    </select>
    <KeyList more={stepKeyHelp()} />
  </div>
));

import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { PlayerView } from '../../src/view/match-view';
import { memo } from '../memo';
import { Clock } from './clock';
import './players.css';

function Player({ player }: { player: PlayerView }): JSX.Element {
  const { name, colour, caption, score, toAct, clock } = player;
  return (
    <li class="player" aria-current={toAct}>
      <span class={`stone-icon ${colour ?? ''}`} />
      <div class="who">
        <bdi title={name}>{name}</bdi>
        <span class="muted">{caption}</span>
      </div>
      {clock && <Clock clock={clock} />}
      <span class="score" title={l10n.t('Score')}>
        <span class="visually-hidden">{l10n.t('Score')} </span>
        {score}
      </span>
    </li>
  );
}

export const Players = memo(({ players }: { players: readonly PlayerView[] }): JSX.Element => (
  <ul class="players" aria-label={l10n.t('Players')}>
    {players.map((player) => (
      <Player player={player} />
    ))}
  </ul>
));

import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { GameView } from '../../src/view/study/study-view';
import { memo } from '../memo';
import { BACK_ICON, FORWARD_ICON, IconButton } from './step-buttons';
import type { Send } from './use-cursor';

interface Props {
  readonly game: GameView;
  readonly send: Send;
}

export const GameFacts = memo(({ game, send }: Props): JSX.Element => (
  <div class="game-facts">
    {game.count > 1 && <GameChooser game={game} send={send} />}
    <ul aria-label={l10n.t('Players')}>
      {game.players.map(({ name, colour }) => (
        <li>
          <span
            class={`stone-icon ${colour ?? ''}`}
            role="img"
            aria-label={colourWords(colour)}
            title={colourWords(colour)}
          />
          <bdi title={name}>{name}</bdi>
        </li>
      ))}
    </ul>
    {game.facts.length > 0 && <p class="muted">{game.facts.join(' · ')}</p>}
  </div>
));

function GameChooser({ game: { index, count }, send }: Props): JSX.Element {
  return (
    <div class="game-chooser">
      <IconButton
        label={l10n.t('Previous game')}
        path={BACK_ICON}
        disabled={index === 0}
        onClick={() => send({ type: 'game', index: index - 1 })}
      />
      <button title={l10n.t('Choose a game')} onClick={() => send({ type: 'pick-game' })}>
        {l10n.t('Game {0} of {1}', index + 1, count)}
      </button>
      <IconButton
        label={l10n.t('Next game')}
        path={FORWARD_ICON}
        disabled={index === count - 1}
        onClick={() => send({ type: 'game', index: index + 1 })}
      />
    </div>
  );
}

function colourWords(colour: GameView['players'][number]['colour']): string {
  if (!colour) return l10n.t('The record does not say which colour');
  return colour === 'black' ? l10n.t('Black') : l10n.t('White');
}

import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Point } from '../../src/game/point';
import type { MatchMessage } from '../../src/view/match-message';
import type { MatchView } from '../../src/view/match-view';
import { Board } from '../board/board';
import { KeyList } from '../board/key-list';
import { useBoardFocus } from '../board/use-board-focus';
import { memo } from '../memo';
import type { PageProps } from '../mount';
import { Buttons } from './buttons';
import { Chat } from './chat';
import { Lobby } from './lobby';
import './match-page.css';
import { MoveList } from './move-list';
import { Players } from './players';
import { PromptCard, Status } from './status';
import { useSounds } from './use-sounds';

export function MatchPage({ view, send }: PageProps<MatchView, MatchMessage>): JSX.Element {
  const { preferences, board, prompt, lobby, players, chat } = view;
  const play = useCallback(
    (point: Point) => send({ type: 'act', intent: { kind: 'move', point } }),
    [send],
  );
  const hide = useCallback(() => send({ type: 'hide' }), [send]);
  useBoardFocus();
  useSounds(view);

  return (
    <div class={preferences.discreet ? 'layout discreet' : 'layout'}>
      <div class="layout-board">
        <Board board={board} preferences={preferences} onPlay={play} onEscape={hide} />
      </div>
      <div class="layout-side">
        <Status
          headline={view.headline}
          mood={view.mood}
          details={view.details}
          notice={view.notice}
        />
        {prompt && <PromptCard key={prompt.id} prompt={prompt} send={send} />}
        {/* Only this part scrolls, so what needs an answer stays in sight. */}
        <div class="side-rest">
          {lobby && <Lobby lobby={lobby} send={send} />}
          {players.length > 0 && <Players players={players} />}
          <Buttons buttons={view.buttons} send={send} />
          <div class="moves-and-chat">
            {players.length > 0 && <MoveList moves={view.moves} />}
            {chat && <Chat chat={chat} send={send} />}
          </div>
          <SmallPrint footnotes={view.footnotes} />
        </div>
      </div>
      <div class="visually-hidden" role="status">
        {view.announcement}
      </div>
    </div>
  );
}

const SmallPrint = memo(({ footnotes }: Pick<MatchView, 'footnotes'>): JSX.Element => (
  <div class="small-print">
    {footnotes.map((footnote) => (
      <p class="muted">{footnote}</p>
    ))}
    <KeyList more={[[['Esc'], l10n.t('Hide the board')]]} />
  </div>
));

import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { BoardView } from '../../src/view/board-view';
import type { StudyMessage } from '../../src/view/study/study-message';
import type { FindingView, GameView, StudyView } from '../../src/view/study/study-view';
import { Board } from '../board/board';
import type { PageProps } from '../mount';
import { GameFacts } from './game-facts';
import { Options } from './options';
import { ReviewPanel } from './review-panel';
import { StepButtons } from './step-buttons';
import { StepList } from './step-list';
import { StepNotes } from './step-notes';
import './study-page.css';
import { type Send, useCursor } from './use-cursor';
import { useStepKeys } from './use-step-keys';

type Props = PageProps<StudyView, StudyMessage>;

export function StudyPage({ view, send }: Props): JSX.Element {
  if (view.game) return <OpenGame view={view} game={view.game} send={send} />;
  return (
    <div class="refused">
      <h1>{l10n.t('This record cannot be shown')}</h1>
      <ProblemNote problem={view.problem} send={send} />
    </div>
  );
}

function OpenGame({ view, game, send }: Props & { game: GameView }): JSX.Element {
  const { preferences, steps, detour, notice, review } = view;
  const cursor = useCursor(view, send);
  useStepKeys(cursor, steps, send);
  const { at } = cursor;
  const step = steps[at];
  const lastRecorded = detour?.from ?? steps.length - 1;
  const finding = at <= lastRecorded ? review?.findings.find((each) => each.at === at) : undefined;
  const leaveDetour = (): void => send({ type: 'return' });

  return (
    <div class={preferences.discreet ? 'layout discreet' : 'layout'}>
      <div class="layout-board">
        <Board
          board={boardAt(at, view, finding)}
          preferences={{ ...preferences, confirmMoves: false }}
          onPlay={(point) => send({ type: 'play', at, point })}
          onEscape={detour ? leaveDetour : undefined}
        />
      </div>
      <div class="layout-side">
        <div class="place">
          <h1>{step.heading}</h1>
          <StepButtons cursor={cursor} last={steps.length - 1} />
        </div>
        <div class="side-rest">
          <ProblemNote problem={view.problem} send={send} />
          <div role="alert">
            {notice && (
              <p key={notice.id} class="callout warning">
                {notice.text}
              </p>
            )}
          </div>
          {detour && (
            <div class="callout">
              <p>{detour.text}</p>
              <button onClick={leaveDetour}>{l10n.t('Back to the record')}</button>
            </div>
          )}
          <GameFacts game={game} send={send} />
          <ReviewPanel
            review={review}
            at={Math.min(at, lastRecorded)}
            onChoose={detour ? (to) => send({ type: 'return', at: to }) : cursor.goTo}
            send={send}
          />
          <div class="steps-and-notes">
            <StepList
              steps={steps}
              at={at}
              lastRecorded={lastRecorded}
              findings={review?.findings}
              onChoose={cursor.goTo}
            />
            <StepNotes step={step} at={at} finding={finding} send={send} />
          </div>
          <Options game={game} numbers={view.numbers} send={send} />
        </div>
      </div>
      <div class="visually-hidden" role="status">
        {[step.heading, step.remark, finding?.text].filter(Boolean).join('. ')}
      </div>
    </div>
  );
}

function ProblemNote({ problem, send }: Pick<StudyView, 'problem'> & { send: Send }): JSX.Element {
  return (
    <div role="alert">
      {problem && (
        <div class="callout warning">
          <p>{problem.text}</p>
          {problem.hasLine && (
            <button onClick={() => send({ type: 'show-problem' })}>
              {l10n.t('Show the line')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** A detour always numbers its own moves, from 1, so that they stand out from the record's. */
function boardAt(at: number, view: StudyView, finding: FindingView | undefined): BoardView {
  const { steps, detour, numbers } = view;
  const { board, moves } = steps[at];
  const ownMoves = detour ? at - detour.from : 0;
  const played = steps.slice(0, at + 1).flatMap(({ move }) => (move ? [move.point] : []));
  const numbered = played.slice(played.length - (ownMoves > 0 ? ownMoves : moves));
  return {
    ...board,
    numbered: numbers || ownMoves > 0 ? numbered : null,
    marks: [...board.marks, ...(finding?.marks ?? [])],
  };
}

import * as l10n from '@vscode/l10n';
import type { Desk } from '../../study/desk';
import type { Step } from '../../study/step';
import type { Detour, Problem } from '../../study/study';
import type { Preferences } from '../board-view';
import { refusalWords } from '../refusal-words';
import { gameView } from './game-view';
import { problemWords } from './problem-words';
import { reviewView } from './review-view';
import { stepViews } from './step-view';
import type { StepView, StudyView } from './study-view';

export type Looks = Pick<StudyView, 'preferences' | 'numbers'>;

/** The steps are by far the largest part of a view, and most changes leave them as they were. */
const drawn = new WeakMap<readonly Step[], { showForbidden: boolean; views: StepView[] }>();

export function deskView(desk: Desk, looks: Looks): StudyView {
  const { study, review, refusal } = desk;
  const { game, detour } = study;
  return {
    ...looks,
    problem: game.problem ? problemView(game.problem) : null,
    game: gameView(study, desk.gameIndex, desk.games.length),
    steps: drawSteps(study.shown, looks.preferences),
    cursor: { jump: desk.jumps, at: study.at, playsOut: desk.playsOut },
    detour: detour ? { from: detour.from, text: detourWords(detour) } : null,
    notice: refusal ? { id: refusal.count, text: trialRefusalWords(refusal.illegal) } : null,
    review: review ? reviewView(review.state, review.judgement, study.line) : null,
  };
}

export function refusedView(problem: Problem, looks: Looks): StudyView {
  return {
    ...looks,
    problem: problemView(problem),
    game: null,
    steps: [],
    cursor: { jump: 0, at: 0, playsOut: false },
    detour: null,
    notice: null,
    review: null,
  };
}

function drawSteps(steps: readonly Step[], { showForbidden }: Preferences): StepView[] {
  const known = drawn.get(steps);
  if (known?.showForbidden === showForbidden) return known.views;
  const views = stepViews(steps, showForbidden);
  drawn.set(steps, { showForbidden, views });
  return views;
}

function problemView(problem: Problem): StudyView['problem'] {
  const hasLine = problem.cause !== 'too-large' && problem.cause !== 'not-a-record';
  return { text: problemWords(problem), hasLine };
}

function detourWords({ kind }: Detour): string {
  return kind === 'trial'
    ? l10n.t('You are trying moves. The record is unchanged.')
    : l10n.t('This is the win that was missed.');
}

function trialRefusalWords(illegal: NonNullable<Desk['refusal']>['illegal']): string {
  return illegal === 'round-over'
    ? l10n.t('The game is over here. Step back to try other moves.')
    : refusalWords(illegal);
}

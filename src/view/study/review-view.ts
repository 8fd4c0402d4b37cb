import * as l10n from '@vscode/l10n';
import type { Finding, Judgement } from '../../study/judgement';
import type { ReviewState } from '../../study/review';
import type { Step } from '../../study/step';
import type { Mark } from '../board-view';
import { moveName } from '../round-words';
import type { FindingView, ReviewView } from './study-view';

export function reviewView(
  state: ReviewState,
  { chances, findings }: Judgement,
  line: readonly Step[],
): ReviewView {
  const complete = chances.every((chance) => chance !== undefined);
  return {
    progress: state.kind === 'running' ? state.done : null,
    complete,
    status: statusOf(state, findings, complete),
    chances: chances.map((chance) => (chance === undefined ? null : Math.round(chance * 100))),
    findings: findings.map((finding) => findingView(finding, line[finding.at])),
  };
}

export function reviewForbiddenWords(): string {
  return l10n.t('Review is off while you play a person over the network. Finish the round first.');
}

function statusOf(state: ReviewState, findings: readonly Finding[], complete: boolean): string {
  if (state.kind === 'running') return l10n.t('Reviewing…');
  if (state.kind === 'forbidden') return reviewForbiddenWords();
  if (state.kind === 'failed') return l10n.t('The engine stopped. Press Review to go on.');
  if (!complete)
    return state.kind === 'cancelled'
      ? l10n.t('Review cancelled. Press Review to go on.')
      : l10n.t('This variation has not been reviewed.');
  if (findings.length === 0) return l10n.t('No mistakes found.');
  const byBlack = findings.filter(({ colour }) => colour === 'black').length;
  return l10n.t('Mistakes: {0} by black, {1} by white.', byBlack, findings.length - byBlack);
}

function findingView(finding: Finding, { node, position }: Step): FindingView {
  const { at, kind, better } = finding;
  const name = moveName(better[0], position.size);
  const marks: Mark[] = [];
  const played = node.move?.point;
  if (played) marks.push({ point: played, kind: 'mistake', name: l10n.t('mistake') });
  if (better[0]) marks.push({ point: better[0], kind: 'hint', name: l10n.t('better move') });
  return {
    at,
    severe: kind !== 'mistake',
    sign: kind === 'mistake' ? '?' : '??',
    better: name,
    text: findingWords(kind, name),
    action: kind === 'missed-win' ? l10n.t('Play out the win') : l10n.t('Try {0}', name),
    marks,
  };
}

function findingWords(kind: Finding['kind'], better: string): string {
  switch (kind) {
    case 'mistake':
      return l10n.t('A mistake. {0} was better.', better);
    case 'blunder':
      return l10n.t('A serious mistake. {0} was better.', better);
    case 'allowed-win':
      return l10n.t('This allows a forced win. {0} was better.', better);
    case 'missed-win':
      return l10n.t('A missed win. {0} wins by force.', better);
  }
}

import * as l10n from '@vscode/l10n';
import type { PlayedRound } from '../../game/played-round';
import type { Reason } from '../../game/round';
import type { Score } from '../../study/running-score';
import { ruleName } from '../terms-words';

type RoundFacts = Pick<PlayedRound, 'user' | 'names' | 'terms' | 'outcome'>;

/** A row of Open Past Game. It holds names, so icons in it have yet to be escaped. */
export interface RoundRow {
  readonly label: string;
  readonly description: string;
  readonly detail: string;
}

export function roundRow(round: RoundFacts, score: Score, moves: number, when: string): RoundRow {
  const { user, names, terms, outcome } = round;
  const { won, lost, drawn } = score;
  const facts = [
    when,
    user === 'black' && l10n.t('you played black'),
    user === 'white' && l10n.t('you played white'),
    moves === 1 ? l10n.t('1 move') : l10n.t('{0} moves', moves),
    outcome && reasonWords(outcome.reason),
    `${ruleName(terms.rule)} ${terms.size}×${terms.size}`,
  ];
  const opponent = user ? names[user === 'black' ? 'white' : 'black'] : l10n.t('One board');
  return {
    label: `${opponent} — ${resultWords(round)}`,
    description: user
      ? l10n.t('Score {0}–{1}, {2} drawn', won, lost, drawn)
      : l10n.t('Black {0}, white {1}, {2} drawn', won, lost, drawn),
    detail: facts.filter(Boolean).join(' · '),
  };
}

function resultWords({ outcome, user }: RoundFacts): string {
  if (!outcome) return l10n.t('Unfinished');
  if (!outcome.winner) return l10n.t('Draw');
  if (user) return outcome.winner === user ? l10n.t('You won') : l10n.t('You lost');
  return outcome.winner === 'black' ? l10n.t('Black won') : l10n.t('White won');
}

function reasonWords(reason: Reason): string {
  switch (reason) {
    case 'five':
      return l10n.t('five in a row');
    case 'full-board':
      return l10n.t('full board');
    case 'passes':
      return l10n.t('two passes');
    case 'agreement':
      return l10n.t('by agreement');
    case 'concession':
      return l10n.t('conceded by a draw offer');
    case 'resignation':
      return l10n.t('by resignation');
    case 'time':
      return l10n.t('on time');
  }
}

import * as l10n from '@vscode/l10n';
import { RULES } from '../../game/five';
import type { GameRecord, Study, Verdict } from '../../study/study';
import { ruleName } from '../terms-words';
import type { GameView } from './study-view';

export function gameView({ game, rule }: Study, index: number, count: number): GameView {
  return {
    players: playersOf(game),
    facts: factsOf(game),
    rule,
    rules: RULES.map((each) => ({ rule: each, name: ruleName(each) })),
    index,
    count,
  };
}

/** "Ada – Bo", for a tab or a row of a list. */
export function gameTitle(game: GameRecord): string {
  return playersOf(game)
    .map(({ name }) => name)
    .join(' – ');
}

export function factsOf({ verdict, event, date }: GameRecord): string[] {
  return [verdict && verdictWords(verdict), event, date].flatMap((fact) => fact ?? []);
}

function playersOf({ names, coloursUnknown }: GameRecord): GameView['players'] {
  if (coloursUnknown && names.some(Boolean))
    return names.filter(Boolean).map((name) => ({ name, colour: null }));
  return [
    { name: names[0] || l10n.t('Black'), colour: 'black' },
    { name: names[1] || l10n.t('White'), colour: 'white' },
  ];
}

function verdictWords(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'win': {
      const won = verdict.winner === 'black' ? l10n.t('Black won') : l10n.t('White won');
      if (verdict.by === 'time') return l10n.t('{0} on time', won);
      return verdict.by === 'resignation' ? l10n.t('{0} by resignation', won) : won;
    }
    case 'draw':
      return l10n.t('Draw');
    case 'named-winner':
      return l10n.t('{0} won', verdict.name);
    case 'other':
      return l10n.t('Result: {0}', verdict.text);
  }
}

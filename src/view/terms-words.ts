import * as l10n from '@vscode/l10n';
import type { Rule } from '../game/five';
import { makeTimeControl, type Terms } from '../game/terms';

export function ruleName(rule: Rule): string {
  switch (rule) {
    case 'freestyle':
      return l10n.t('Freestyle');
    case 'standard':
      return l10n.t('Standard');
    case 'renju':
      return l10n.t('Renju');
  }
}

export function ruleWords(rule: Rule): string {
  switch (rule) {
    case 'freestyle':
      return l10n.t('Five or more in a row win.');
    case 'standard':
      return l10n.t('Exactly five in a row win; six or more do not.');
    case 'renju':
      return l10n.t(
        'Black opens at the centre, and may not make a double three, a double four or six in a row.',
      );
  }
}

export function termsWords({ rule, size, opening, clock, drawConcedes }: Terms): string {
  return [
    ruleName(rule),
    `${size}×${size}`,
    opening === 'swap2' && l10n.t('Swap2'),
    clock ? l10n.t('clock {0}', makeTimeControl(clock)) : l10n.t('no clock'),
    drawConcedes && l10n.t('a draw offer concedes'),
  ]
    .filter(Boolean)
    .join(' · ');
}

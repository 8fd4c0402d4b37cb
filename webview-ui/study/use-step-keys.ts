import * as l10n from '@vscode/l10n';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StepView } from '../../src/view/study/study-view';
import type { KeyHelp } from '../board/key-list';
import { hasModifier } from '../board/keys';
import type { Cursor, Send } from './use-cursor';

export function stepKeyHelp(): KeyHelp[] {
  return [
    [['[', ']'], l10n.t('Step back or forward')],
    [['{', '}'], l10n.t('Go to the start or the end')],
    [['PgUp', 'PgDn'], l10n.t('Go ten steps back or forward')],
    [['<', '>'], l10n.t('Switch to the previous or next variation of this move')],
    [['←', '→'], l10n.t('Step back or forward, when the board does not have the focus')],
    [['Esc'], l10n.t('Return to the record')],
  ];
}

/** Steps by key anywhere on the page. The board keeps the keys that it uses to itself. */
export function useStepKeys(cursor: Cursor, steps: readonly StepView[], send: Send): void {
  const latest = useRef({ cursor, steps });
  latest.current = { cursor, steps };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (hasModifier(event) || keepsKeys(event.target)) return;
      const act = actionFor(event.key, latest.current.cursor, latest.current.steps, send);
      if (!act) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, [send]);
}

function keepsKeys(target: EventTarget | null): boolean {
  return target instanceof HTMLSelectElement;
}

function actionFor(
  key: string,
  { at, goTo, stepBy }: Cursor,
  steps: readonly StepView[],
  send: Send,
): (() => void) | undefined {
  const vary = (by: number): void => {
    const variation = steps[at].variation + by;
    if (steps[at - 1]?.variations[variation]) send({ type: 'vary', at: at - 1, variation });
  };
  // Up and down step only in the move list. Elsewhere they scroll a long comment.
  const inList = document.activeElement?.role === 'listbox';
  switch (key) {
    case '[':
    case 'ArrowLeft':
      return () => stepBy(-1);
    case ']':
    case 'ArrowRight':
      return () => stepBy(1);
    case 'ArrowUp':
    case 'ArrowDown':
      return inList ? () => stepBy(key === 'ArrowUp' ? -1 : 1) : undefined;
    case 'PageUp':
      return () => stepBy(-10);
    case 'PageDown':
      return () => stepBy(10);
    case '{':
    case 'Home':
      return () => goTo(0);
    case '}':
    case 'End':
      return () => goTo(Infinity);
    case '<':
      return () => vary(-1);
    case '>':
      return () => vary(1);
    default:
      return undefined;
  }
}

import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { FindingView, StepView } from '../../src/view/study/study-view';
import type { Send } from './use-cursor';

interface Props {
  readonly step: StepView;
  readonly at: number;
  readonly finding?: FindingView;
  readonly send: Send;
}

/** What there is to say about the step on the board. */
export function StepNotes({ step, at, finding, send }: Props): JSX.Element | null {
  const { remark, comment, variations } = step;
  if (!finding && !remark && !comment && variations.length === 0) return null;
  return (
    <div class="step-notes" role="group" aria-label={l10n.t('About this move')} tabIndex={0}>
      {finding && (
        <div class="callout warning">
          <p>{finding.text}</p>
          <button onClick={() => send({ type: 'show-better', at })}>{finding.action}</button>
        </div>
      )}
      {remark && <p class="remark">{remark}</p>}
      {variations.length > 0 && (
        <div class="buttons variations" role="group" aria-labelledby="variations-title">
          <span id="variations-title" class="muted">
            {l10n.t('Variations')}
          </span>
          {variations.map((name, variation) => (
            <button onClick={() => send({ type: 'vary', at, variation })}>{name}</button>
          ))}
        </div>
      )}
      {comment && (
        <p class="comment" dir="auto">
          {comment}
        </p>
      )}
    </div>
  );
}

import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { ReviewView } from '../../src/view/study/study-view';
import { ChanceGraph } from './chance-graph';
import type { Send } from './use-cursor';

interface Props {
  readonly review: ReviewView | null;
  /** A step of the record's own line. */
  readonly at: number;
  readonly onChoose: (at: number) => void;
  readonly send: Send;
}

export function ReviewPanel(props: Props): JSX.Element {
  const { review, at, onChoose } = props;
  const [label, press] = nextAction(props);
  const progress = review?.progress ?? null;
  return (
    <div class="review">
      {review && <ChanceGraph review={review} at={at} onChoose={onChoose} />}
      <div class="review-status">
        <p class="muted" role="status">
          {review?.status ?? l10n.t('See where the game turned.')}
        </p>
        {progress !== null && <progress value={progress} aria-label={l10n.t('Review progress')} />}
        {/* One button for every state, so that the focus stays on it as the review goes on. */}
        <button class={progress === null ? 'primary' : undefined} onClick={press}>
          {label}
        </button>
      </div>
    </div>
  );
}

function nextAction({ review, at, onChoose, send }: Props): [label: string, press: () => void] {
  if (review && review.progress !== null)
    return [l10n.t('Cancel'), () => send({ type: 'cancel-review' })];
  const findings = review?.complete ? review.findings : [];
  const next = findings.find((finding) => finding.at > at) ?? findings.at(0);
  if (next) return [l10n.t('Next mistake'), () => onChoose(next.at)];
  return [l10n.t('Review'), () => send({ type: 'review' })];
}

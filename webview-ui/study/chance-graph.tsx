import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { ReviewView } from '../../src/view/study/study-view';
import { memo } from '../memo';
import './chance-graph.css';

interface Props {
  readonly review: ReviewView;
  readonly at: number;
  readonly onChoose: (at: number) => void;
}

/** Who stood better, step by step: the more of the height is black, the better for black. */
export function ChanceGraph({ review, at, onChoose }: Props): JSX.Element {
  const last = Math.max(1, review.chances.length - 1);
  const chance = review.chances[at] ?? null;
  const words =
    chance === null
      ? l10n.t('Not reviewed yet')
      : l10n.t('Chance to win: black {0}%, white {1}%', chance, 100 - chance);

  function choose({ currentTarget, clientX, buttons }: PointerEvent): void {
    if (buttons !== 1 || !(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    onChoose(Math.max(0, Math.round(((clientX - left) / width) * last)));
  }

  return (
    <figure class="chance-graph">
      <svg
        viewBox={`0 0 ${last} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label={l10n.t('Graph of who stood better')}
        onPointerDown={choose}
        onPointerMove={choose}
      >
        <Plot review={review} />
        <path class="cursor" d={`M${at} 0V100`} />
      </svg>
      <figcaption class="muted">{words}</figcaption>
    </figure>
  );
}

const Plot = memo(({ review: { chances, findings } }: { review: ReviewView }): JSX.Element => {
  const unknown = chances.indexOf(null);
  const known = unknown < 0 ? chances : chances.slice(0, unknown);
  const curve = known.map((chance, at) => `L${at} ${100 - (chance ?? 0)}`).join('');
  const end = Math.max(0, known.length - 1);
  return (
    <g>
      <path class="white" d={`M0 0${curve}L${end} 0Z`} />
      <path class="black" d={`M0 100${curve}L${end} 100Z`} />
      <path class="even" d={`M0 50H${chances.length - 1}`} />
      {/* A line of no length with round caps is a dot that the stretched view does not distort. */}
      {findings.map(({ at, severe }) => (
        <path class={severe ? 'dot severe' : 'dot'} d={`M${at} ${100 - (chances[at] ?? 50)}h0`} />
      ))}
    </g>
  );
});

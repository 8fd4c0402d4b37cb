import type { JSX } from 'preact';
import { columnName } from '../../src/game/point';
import { memo } from '../memo';
import { starPoints } from './star-points';
import { Wood } from './wood';

/** The drawings on a board share one scale, in which the point (x, y) lies at (x, y). */
export function viewBoxOf(size: number): string {
  return `-0.5 -0.5 ${size} ${size}`;
}

function Coordinates({ side, names }: { side: string; names: string[] }): JSX.Element {
  return (
    <div class={`coordinates ${side}`}>
      {names.map((name) => (
        <span key={name}>{name}</span>
      ))}
    </div>
  );
}

/** The empty board. No move changes it, so it is painted once. */
export const Surface = memo(({ size }: { size: number }): JSX.Element => {
  const lines = Array.from({ length: size }, (_, i) => i);
  const far = size - 1;
  const columns = lines.map(columnName);
  const rows = lines.map((y) => String(size - y));
  return (
    <div class="surface" aria-hidden="true">
      <Wood />
      <svg class="playing-area" viewBox={viewBoxOf(size)}>
        <path class="lines" d={lines.map((i) => `M0 ${i}H${far}M${i} 0V${far}`).join('')} />
        <rect class="lines outer" width={far} height={far} />
        {starPoints(size).map(({ x, y }) => (
          <circle class="star" cx={x} cy={y} r="0.11" />
        ))}
      </svg>
      <Coordinates side="top" names={columns} />
      <Coordinates side="bottom" names={columns} />
      <Coordinates side="left" names={rows} />
      <Coordinates side="right" names={rows} />
    </div>
  );
});

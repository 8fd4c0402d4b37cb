import type { JSX } from 'preact';
import { type Point, pointName } from '../../src/game/point';
import { memo } from '../memo';
import { pointWords } from './point-words';
import { colourOf } from './rows';

interface PointRowProps {
  readonly y: number;
  readonly stones: string;
  readonly notes: readonly (string | undefined)[];
  /** The column of the grid's one tab stop, if it is in this row. */
  readonly cursorX: number | null;
}

/** A row of invisible cells over the drawing, for the pointer, the keyboard and screen readers. */
export const PointRow = memo(({ y, stones, notes, cursorX }: PointRowProps): JSX.Element => (
  <div role="row">
    {notes.map((note, x) => {
      const words = pointWords(pointName({ x, y }, stones.length), colourOf(stones[x]));
      const label = note ? `${words}, ${note}` : words;
      return (
        <div
          key={x}
          role="gridcell"
          tabIndex={x === cursorX ? 0 : -1}
          aria-label={label}
          title={note && label}
          data-x={x}
          data-y={y}
        />
      );
    })}
  </div>
));

/** The point whose cell an event happened on. */
export function pointOf({ target }: Event): Point | undefined {
  if (!(target instanceof HTMLElement) || target.role !== 'gridcell') return undefined;
  return { x: Number(target.dataset.x), y: Number(target.dataset.y) };
}

export function cellAt(grid: HTMLElement, { x, y }: Point): HTMLElement {
  return grid.children[y].children[x] as HTMLElement;
}

import type { JSX } from 'preact';
import { type Point, samePoint } from '../../src/game/point';
import type { BoardView, Mark } from '../../src/view/board-view';
import { memo } from '../memo';
import './markings.css';
import { colourAt } from './rows';

const SYMBOLS: Record<Mark['kind'], JSX.Element> = {
  forbidden: <path d="M-.19-.19l.38.38M.19-.19l-.38.38" />,
  hint: <circle r="0.32" />,
  mistake: <path d="M0-.33L.32.23H-.32Z" />,
  variation: <rect x="-0.32" y="-0.32" width="0.64" height="0.64" rx="0.12" />,
  'take-back': <circle r="0.34" pathLength={16} />,
};

/** Text is set large and scaled down, because browsers will not lay out a font under a pixel. */
const TEXT_SCALE = 50;
const SCALE_TEXT = `scale(${1 / TEXT_SCALE})`;

const Label = memo(({ x, y, text, tone }: Point & { text: string; tone: string }): JSX.Element => (
  <text
    class={`label ${tone}${text.length > 2 ? ' long' : ''}`}
    x={x * TEXT_SCALE}
    y={y * TEXT_SCALE}
  >
    {text}
  </text>
));

function MarkSymbol({ mark: { kind, point, text } }: { mark: Mark }): JSX.Element {
  return (
    <g class={`mark ${kind}${text ? ' lettered' : ''}`}>
      <g transform={`translate(${point.x} ${point.y})`}>{SYMBOLS[kind]}</g>
      {text && (
        <g transform={SCALE_TEXT}>
          <Label {...point} text={text} tone="on-mark" />
        </g>
      )}
    </g>
  );
}

function WinningLine({ from, to }: { from: Point; to: Point }): JSX.Element {
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <g class="winning-line">
      <path class="halo" d={d} pathLength={1} />
      <path d={d} pathLength={1} />
    </g>
  );
}

function MoveNumbers({ board }: { board: BoardView }): JSX.Element {
  const { numbered, marks } = board;
  return (
    <g transform={SCALE_TEXT}>
      {numbered?.map((point, i) => {
        if (!point || marks.some((mark) => samePoint(mark.point, point))) return null;
        const colour = colourAt(board, point);
        return colour && <Label key={i} {...point} text={String(i + 1)} tone={`on-${colour}`} />;
      })}
    </g>
  );
}

/** What is drawn over the stones. Each kind of mark has its own shape, so none relies on colour. */
export function Markings({ board }: { board: BoardView }): JSX.Element {
  const { last, winningLines, marks, numbered } = board;
  return (
    <g class={numbered ? 'numbered' : undefined}>
      {winningLines.map(([from, to]) => (
        <WinningLine from={from} to={to} />
      ))}
      {last && <circle class="last-move" cx={last.x} cy={last.y} r={numbered ? 0.44 : 0.16} />}
      {numbered && <MoveNumbers board={board} />}
      {marks.map((mark) => (
        <MarkSymbol mark={mark} />
      ))}
    </g>
  );
}

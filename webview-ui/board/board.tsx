import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { centreOf, parsePoint, type Point, pointName, samePoint } from '../../src/game/point';
import type { BoardView, Preferences } from '../../src/view/board-view';
import { memo } from '../memo';
import './board.css';
import { type Cursor, hasModifier, LAST_MOVE_KEY, press, READ_LINES_KEY } from './keys';
import { Markings } from './markings';
import { cellAt, pointOf, PointRow } from './point-row';
import { linesThrough, pointNotes } from './point-words';
import { colourAt, rowsOf } from './rows';
import { Shading, StoneFace, StoneRow } from './stones';
import { Surface, viewBoxOf } from './surface';
import { useEscape } from './use-escape';

export interface BoardProps {
  readonly board: BoardView;
  readonly preferences: Preferences;
  /** Any point that the user chose, taken or not: the board knows no rule. */
  readonly onPlay: (point: Point) => void;
  /** Escape was pressed anywhere on the page, and had nothing to cancel. */
  readonly onEscape?: () => void;
}

/** A board that fills the box it is given, and centres itself there. */
export const Board = memo((props: BoardProps): JSX.Element => (
  <div class={props.preferences.discreet ? 'board-box discreet' : 'board-box'}>
    {/* A cursor or an unconfirmed move means nothing on a board of another size. */}
    <SizedBoard key={props.board.size} {...props} />
  </div>
));

function SizedBoard({ board, preferences, onPlay, onEscape }: BoardProps): JSX.Element {
  const { size, stones, ghost } = board;
  const [cursor, setCursor] = useState<Cursor>({ point: centreOf(size), typed: '' });
  const [chosen, setChosen] = useState<{ point: Point; stones: string } | null>(null);
  const [spoken, setSpoken] = useState({ id: 0, text: '' });
  const ghostStone = useRef<SVGGElement>(null);
  const unconfirmed = ghost && chosen?.stones === stones ? chosen.point : null;

  useEscape(unconfirmed ? () => setChosen(null) : onEscape);

  function speak(text: string): void {
    setSpoken(({ id }) => ({ id: id + 1, text }));
  }

  /** The ghost is moved by hand, so that hovering renders nothing. */
  function moveGhost(point: Point | undefined): void {
    ghostStone.current?.setAttribute(
      'transform',
      point ? `translate(${point.x} ${point.y})` : 'scale(0)',
    );
  }

  function choose(point: Point): void {
    const confirmed = unconfirmed && samePoint(unconfirmed, point);
    if (preferences.confirmMoves && ghost && !colourAt(board, point) && !confirmed) {
      setChosen({ point, stones });
      speak(l10n.t('Choose {0} again to play it, or press Escape.', pointName(point, size)));
    } else {
      onPlay(point);
      setChosen(null);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const stroke = hasModifier(event) ? undefined : press(event.key, cursor, board);
    if (!stroke) return;
    event.preventDefault();
    event.stopPropagation();
    const { point } = stroke.cursor;
    if (stroke.effect === 'play' && !event.repeat) choose(point);
    if (stroke.effect === 'read-lines') speak(linesThrough(board, point));
    if (isMistyped(stroke.cursor, size)) speak(typingWords(stroke.cursor, size));
    cellAt(event.currentTarget as HTMLElement, point).focus();
    setCursor(stroke.cursor);
    moveGhost(point);
  }

  function onFocusIn(event: FocusEvent): void {
    const point = pointOf(event);
    if (point) setCursor({ point, typed: '' });
  }

  function onClick(event: MouseEvent): void {
    const point = pointOf(event);
    if (point) choose(point);
  }

  const rows = rowsOf(board);
  const notes = pointNotes(board, unconfirmed);
  return (
    <div class="board" style={{ '--size': String(size) }}>
      <Surface size={size} />
      {/* The stones hide the ghost on a taken point. In their SVG, it would repaint them all. */}
      <svg class="playing-area" viewBox={viewBoxOf(size)} aria-hidden="true">
        <g class="ghost" ref={ghostStone} transform="scale(0)">
          {ghost && <StoneFace colour={ghost} />}
        </g>
        {ghost && unconfirmed && (
          <g class="unconfirmed">
            <StoneFace colour={ghost} at={unconfirmed} />
            <circle class="ring" cx={unconfirmed.x} cy={unconfirmed.y} r="0.47" />
          </g>
        )}
      </svg>
      <svg class="playing-area" viewBox={viewBoxOf(size)} aria-hidden="true">
        <Shading />
        {rows.map((row, y) => (
          <StoneRow key={y} y={y} stones={row} />
        ))}
        <Markings board={board} />
      </svg>
      <div
        class="playing-area"
        role="grid"
        aria-label={l10n.t('Board, {0} by {0}', size)}
        aria-description={l10n.t(
          'Use the arrow keys or type a point such as H8, then press Enter to play. Press {0} for the last move, and {1} to hear the lines through a point.',
          LAST_MOVE_KEY,
          READ_LINES_KEY,
        )}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onFocusIn={onFocusIn}
        onFocusOut={() => moveGhost(undefined)}
        onPointerOver={(event) => moveGhost(pointOf(event))}
        onPointerLeave={() => moveGhost(undefined)}
      >
        {rows.map((row, y) => (
          <PointRow
            key={y}
            y={y}
            stones={row}
            notes={notes.slice(y * size, (y + 1) * size)}
            cursorX={y === cursor.point.y ? cursor.point.x : null}
          />
        ))}
      </div>
      {cursor.typed && (
        <div class="typed" aria-hidden="true">
          {typingWords(cursor, size)}
        </div>
      )}
      <div class="visually-hidden" aria-live="polite">
        <span key={spoken.id}>{spoken.text}</span>
      </div>
    </div>
  );
}

function isMistyped({ typed }: Cursor, size: number): boolean {
  return typed.length > 1 && !parsePoint(typed, size);
}

function typingWords(cursor: Cursor, size: number): string {
  return isMistyped(cursor, size) ? l10n.t('{0} is not on the board', cursor.typed) : cursor.typed;
}

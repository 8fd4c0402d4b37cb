import * as l10n from '@vscode/l10n';
import { type Colour, isOnBoard, type Point, pointName } from '../../src/game/point';
import type { BoardView } from '../../src/view/board-view';
import { colourAt, indexOf } from './rows';

export function pointWords(name: string, colour: Colour | null): string {
  if (!colour) return l10n.t('{0}, empty', name);
  return colour === 'black' ? l10n.t('{0}, black', name) : l10n.t('{0}, white', name);
}

/** In words, all that is drawn on each point besides its stone. Most points have no entry. */
export function pointNotes(board: BoardView, unconfirmed: Point | null): (string | undefined)[] {
  const notes = new Array<string | undefined>(board.size ** 2).fill(undefined);
  const note = (point: Point, words: string): void => {
    const i = indexOf(point, board.size);
    notes[i] = notes[i] ? `${notes[i]}, ${words}` : words;
  };
  board.numbered?.forEach((point, i) => point && note(point, l10n.t('move {0}', i + 1)));
  if (board.last) note(board.last, l10n.t('last move'));
  for (const [from, to] of board.winningLines) {
    const step = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) + 1;
    for (let i = 0; i < length; i++) note(along(from, step, i), l10n.t('winning line'));
  }
  for (const mark of board.marks) note(mark.point, mark.name);
  if (unconfirmed) note(unconfirmed, l10n.t('not confirmed yet'));
  return notes;
}

/** The four lines through a point, edge to edge: "Row from A8: 5 empty, 2 black, H8 (empty), …". */
export function linesThrough(board: BoardView, point: Point): string {
  const line = (step: Point): [start: string, contents: string] => {
    const before = ray(point, { x: -step.x, y: -step.y }, board.size).reverse();
    const after = ray(point, step, board.size);
    const here = l10n.t('this point');
    const contents = [...runs(board, before), here, ...runs(board, after)].join(', ');
    return [pointName(before.at(0) ?? point, board.size), contents];
  };
  return [
    `${pointWords(pointName(point, board.size), colourAt(board, point))}.`,
    l10n.t('Row from {0}: {1}.', ...line({ x: 1, y: 0 })),
    l10n.t('Column from {0}: {1}.', ...line({ x: 0, y: -1 })),
    l10n.t('Rising diagonal from {0}: {1}.', ...line({ x: 1, y: -1 })),
    l10n.t('Falling diagonal from {0}: {1}.', ...line({ x: 1, y: 1 })),
  ].join(' ');
}

function along(from: Point, step: Point, steps: number): Point {
  return { x: from.x + step.x * steps, y: from.y + step.y * steps };
}

/** The points from beside `from` to the edge. */
function ray(from: Point, step: Point, size: number): Point[] {
  const points = Array.from({ length: size }, (_, i) => along(from, step, i + 1));
  return points.filter((point) => isOnBoard(point, size));
}

function runs(board: BoardView, points: Point[]): string[] {
  const found: { colour: Colour | null; length: number }[] = [];
  for (const point of points) {
    const colour = colourAt(board, point);
    const run = found.at(-1);
    if (run?.colour === colour) run.length++;
    else found.push({ colour, length: 1 });
  }
  return found.map(({ colour, length }) => {
    if (!colour) return l10n.t('{0} empty', length);
    return colour === 'black' ? l10n.t('{0} black', length) : l10n.t('{0} white', length);
  });
}

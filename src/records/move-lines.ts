import type { Point } from '../game/point';
import { LIMITS } from './limits';
import type { TreeBuilder } from './tree-builder';

/** A line that is not blank, without the space around it. */
export interface TextLine {
  readonly text: string;
  readonly number: number;
}

/** `x,y,milliseconds`, as PSQ and REC write a move. Some programs leave out the time, or add more. */
const MOVE_LINE = /^(-?\d+)\s*,\s*(-?\d+)\s*(,.*)?$/;

/** What is left of a move that was damaged or cut short. */
const BROKEN_MOVE =
  /^(?:\d+\s*,(?:\s*$|\s*\d|[^,]*,)|\d{1,2}\W+\d{1,2}\W+\d+$|[^,]*,[^,]*,\s*\d+$)/;

/** These formats hold one game, which has ended or passed a limit long before so many lines. */
const MAX_LINES = 5 * LIMITS['too-long'];

export function linesOf(text: string): TextLine[] {
  const lines = [];
  for (let start = 0, number = 1; start < text.length && lines.length < MAX_LINES; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end).trim();
    if (line) lines.push({ text: line, number });
    start = end + 1;
  }
  return lines;
}

export function parseMoveLine({ text }: TextLine): Point | undefined {
  const fields = MOVE_LINE.exec(text);
  return fields ? { x: Number(fields[1]), y: Number(fields[2]) } : undefined;
}

/** Whether the line is a move, or was meant for one, and so is nobody's name. */
export function resemblesMove(text = ''): boolean {
  return MOVE_LINE.test(text) || BROKEN_MOVE.test(text);
}

/**
 * Adds the moves that `lines` begins with, whose top left point is `origin,origin`, and returns the
 * lines after them. The point just outside that corner is a pass.
 */
export function readMoveLines(
  lines: readonly TextLine[],
  origin: number,
  tree: TreeBuilder,
): TextLine[] {
  const end = lines.findLastIndex(parseMoveLine) + 1;
  for (const line of lines.slice(0, end)) {
    if (!tree.growing) break;
    tree.line = line.number;
    const point = parseMoveLine(line);
    if (!point) tree.giveUp('not-a-move', line.text);
    else if (line === lines.at(-1) && lacksTime(line) && !lacksTime(lines[0]))
      tree.giveUp('cut-short', '');
    else if (point.x === origin - 1 && point.y === origin - 1) tree.addNextMove(null);
    else tree.addNextMove({ x: point.x - origin, y: point.y - origin });
  }
  const rest = lines.slice(end);
  if (!resemblesMove(rest.at(0)?.text)) return rest;
  tree.line = rest[0].number;
  tree.giveUp(rest.length === 1 ? 'cut-short' : 'not-a-move', rest[0].text);
  return rest.slice(1);
}

/** In a file with times, `10,1` at the very end may be what is left of `10,12,60`. */
function lacksTime({ text }: TextLine): boolean {
  return text.indexOf(',') === text.lastIndexOf(',');
}

import { centreOf, DEFAULT_SIZE, MAX_SIZE, type Point, samePoint } from '../game/point';
import { linesOf, parseMoveLine, readMoveLines, resemblesMove } from './move-lines';
import type { GameRecord } from './record';
import { TreeBuilder } from './tree-builder';

export const REC_MOVE = /^[\t\p{Zs}\ufeff]*\d+(?:[\t\p{Zs}]*,[\t\p{Zs}]*\d+){2}[\t\p{Zs}]*$/mu;

/** Two names, then the moves counted from 0. */
export function parseRec(text: string): GameRecord | undefined {
  const lines = linesOf(text);
  let start = lines.findIndex((line) => REC_MOVE.test(line.text));
  if (start < 0) return undefined;
  while (start > 0 && resemblesMove(lines[start - 1].text)) start--;
  const [first = '', second = ''] = lines
    .slice(Math.max(0, start - 2), start)
    .map((line) => line.text);
  const moves = lines.slice(start);
  const tree = new TreeBuilder(sizeFor(moves.flatMap((line) => parseMoveLine(line) ?? [])));
  readMoveLines(moves, 0, tree);
  const { size, root, problem } = tree;
  return { size, names: [first, second], coloursUnknown: true, root, problem };
}

/** The file does not say, and tournaments used 15 and 20. */
function sizeFor(points: readonly Point[]): number {
  const opensOnLarge = points.length > 0 && samePoint(points[0], centreOf(MAX_SIZE));
  const reach = points.reduce((most, { x, y }) => Math.max(most, x, y), 0);
  return reach >= DEFAULT_SIZE || opensOnLarge ? MAX_SIZE : DEFAULT_SIZE;
}

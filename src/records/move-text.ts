import { DEFAULT_SIZE, MAX_SIZE, parsePoint, pointName } from '../game/point';
import type { Move } from '../game/position';
import { linesOf, type TextLine } from './move-lines';
import { firstLineOfMoves, SIZE, withoutPreamble, wordsOf } from './move-words';
import type { GameRecord } from './record';
import { TreeBuilder } from './tree-builder';

/** Rows are counted from the bottom, so the text says the size unless it is the usual one. */
export function makeMoveText(moves: readonly Move[], size: number): string {
  const words = moves.map((move) => (move ? pointName(move, size).toLowerCase() : 'pass'));
  return (size === DEFAULT_SIZE ? words : [`${size}x${size}`, ...words]).join(' ');
}

/** Reads `h8 i9`, `H8,I9`, `h8i9` or `1. h8 i9`. Absent if the text holds no such moves. */
export function parseMoveText(text: string): GameRecord | undefined {
  // An input method for Chinese types full-width letters and commas.
  const lines = linesOf(text.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC')));
  const start = firstLineOfMoves(lines);
  if (start < 0) return undefined;
  const first = { ...lines[start], text: withoutPreamble(lines[start].text) };
  const record = [first, ...lines.slice(start + 1)];
  const tree = treeOfStatedSize(lines.slice(0, start + 1)) ?? new TreeBuilder(sizeFor(record));
  readMoves(record, tree);
  return { size: tree.size, names: ['', ''], root: tree.root, problem: tree.problem };
}

function readMoves(lines: readonly TextLine[], tree: TreeBuilder): void {
  let played = 0;
  for (const { move, other = '', line } of wordsOf(lines)) {
    if (!tree.growing) break;
    tree.line = line;
    if (move) {
      const point = parsePoint(move, tree.size);
      if (point || move.toLowerCase() === 'pass') tree.addNextMove(point ?? null);
      else tree.giveUp('off-board', move);
      played++;
    } else if (!numbersNextMove(other, played)) tree.giveUp('not-a-move', other);
  }
}

/** Any other bare number may be a move that has lost its letter. Moves count singly or in pairs. */
function numbersNextMove(word: string, played: number): boolean {
  return word === String(played + 1) || word === String(played / 2 + 1);
}

function treeOfStatedSize(lines: readonly TextLine[]): TreeBuilder | undefined {
  for (const { text, number } of lines) {
    const [stated, width, height] = SIZE.exec(text) ?? [];
    if (stated) return TreeBuilder.forStatedSize(Number(width), Number(height), stated, number);
  }
  return undefined;
}

function sizeFor(lines: readonly TextLine[]): number {
  for (const { move, other = '' } of wordsOf(lines)) {
    if (/\D/.test(other)) break;
    if (move && parsePoint(move, MAX_SIZE) && !parsePoint(move, DEFAULT_SIZE)) return MAX_SIZE;
  }
  return DEFAULT_SIZE;
}

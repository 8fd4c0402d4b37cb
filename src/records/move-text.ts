import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, parsePoint, pointName } from '../game/point';
import type { Move } from '../game/position';
import { linesOf, type TextLine } from './move-lines';
import type { GameRecord } from './record';
import { TreeBuilder } from './tree-builder';

/** A size such as `19x19`, a move's number, a move, or anything else that is no separator. */
const WORD =
  /(?<size>\d{1,2})x\k<size>(?!\d)|\d{1,3}[.):]|(?<move>pass|[a-z]\d{1,2}(?!\d))|(?<other>[^\s,;、"'`.>→-]+)/gi;

/** Rows are counted from the bottom, so the text says the size unless it is the usual one. */
export function makeMoveText(moves: readonly Move[], size: number): string {
  const words = moves.map((move) => (move ? pointName(move, size).toLowerCase() : 'pass'));
  return (size === DEFAULT_SIZE ? words : [`${size}x${size}`, ...words]).join(' ');
}

/** Reads `h8 i9`, `H8,I9`, `h8i9` or `1. h8 i9`. Absent if the text holds no such moves. */
export function parseMoveText(text: string): GameRecord | undefined {
  const lines = linesOf(text);
  const start = firstLineOfMoves(lines);
  if (start < 0) return undefined;
  const record = lines.slice(start);
  const tree = new TreeBuilder(sizeFor(record));
  for (const { size, move, other, line } of wordsOf(record)) {
    tree.line = line;
    const point = move && parsePoint(move, tree.size);
    if (other) tree.giveUp('not-a-move', other);
    else if (size && Number(size) !== tree.size) tree.giveUp('unsupported-size', `${size}x${size}`);
    else if (point || move?.toLowerCase() === 'pass') tree.addNextMove(point || null);
    else if (move) tree.giveUp('off-board', move);
    if (!tree.growing) break;
  }
  return { size: tree.size, names: ['', ''], root: tree.root, problem: tree.problem };
}

interface Word {
  readonly size?: string;
  readonly move?: string;
  readonly other?: string;
  readonly line: number;
}

function* wordsOf(lines: readonly TextLine[]): Generator<Word> {
  for (const { text, number } of lines) {
    // An input method for Chinese types full-width letters and commas.
    for (const { groups } of text.normalize('NFKC').matchAll(WORD)) {
      const { size, move, other } = groups ?? {};
      if (size ?? move ?? other) yield { size, move, other, line: number };
    }
  }
}

/** Lines above it are a title. One that only begins like a move, "A1 Cup", is too. */
function firstLineOfMoves(lines: readonly TextLine[]): number {
  return lines.findIndex((line) => {
    const [first, second] = wordsOf([line]);
    return first !== undefined && !first.other && !second?.other;
  });
}

function sizeFor(lines: readonly TextLine[]): number {
  for (const { size, move, other } of wordsOf(lines)) {
    if (other) break;
    if (Number(size) >= MIN_SIZE && Number(size) <= MAX_SIZE) return Number(size);
    if (move && parsePoint(move, MAX_SIZE) && !parsePoint(move, DEFAULT_SIZE)) return MAX_SIZE;
  }
  return DEFAULT_SIZE;
}

import { MAX_SIZE, parsePoint } from '../game/point';
import type { TextLine } from './move-lines';

/** A move's number with its dot, a move with any praise or blame, or what else is no separator. */
const WORD =
  /\d{1,3}[.):]|(?<move>pass|[a-z]\d{1,2}(?!\d))[!?]*|(?<other>[^\s,;、。"'`“”‘’.>→–—/|[\]-]+)/gi;
/** What a slip of the finger makes of a move: `9i`, `ii9`, `9`. */
const MISTYPED = /^(?:[a-z]{1,2}\d{1,3}|\d{1,2}[a-z]?)$/i;
/** No five fits on a board under 5, so `2x10 min` is not a size. */
export const SIZE = /(?<!\d)([5-9]|[1-9]\d) ?[x×] ?([5-9]|[1-9]\d)(?!\d)/i;
/** Words that lead up to the first move, as in `Game 1: h8`. */
const LABEL = /^(?!1:)(?:(?!\b[a-z]\d|\bpass\b).){0,200}:/i;
/** So many characters of a line are enough to tell moves from a title. */
const GLANCE = 400;

export interface Word {
  readonly move?: string;
  readonly other?: string;
  readonly line: number;
}

export function* wordsOf(lines: readonly TextLine[]): Generator<Word> {
  for (const { text, number } of lines) {
    for (const { groups } of text.matchAll(WORD)) {
      const { move, other } = groups ?? {};
      if (move ?? other) yield { move, other, line: number };
    }
  }
}

/** The index of the line where the moves begin, or -1. The lines above it are a title. */
export function firstLineOfMoves(lines: readonly TextLine[]): number {
  const glances = lines.map(({ text }) => text.slice(0, GLANCE));
  const sure = glances.findIndex((text) => holdsMoves(text) && !mayBeCaption(text));
  return sure >= 0 ? sure : glances.findIndex(holdsMoves);
}

export function withoutPreamble(text: string): string {
  return text.replace(SIZE, ' ').replace(LABEL, '').trim();
}

/** It opens as moves do, or has three in a row. "A1 Cup" and "Room B2 vs C3" do neither. */
function holdsMoves(line: string): boolean {
  const text = withoutPreamble(line);
  const unnumbered = text.replace(/^1[\s.):]/, '');
  const words = [...wordsOf([{ text: unnumbered, number: 0 }])];
  const kinds = (unnumbered === text ? '' : '1') + words.map(kindOf).join('');
  return /^(?:1[ms]|[ms]$|m[ms]|sm)|mmm/.test(kinds) && /[a-z]/i.test(text);
}

/** `m` for a move on some board, `s` for a slip, and `-` for any other word. */
function kindOf({ move, other = '' }: Word): string {
  if (move) return /pass/i.test(move) || parsePoint(move, MAX_SIZE) ? 'm' : '-';
  return MISTYPED.test(other) ? 's' : '-';
}

/** "Opening: D4" names something, and "Moves: h8" or "Moves: g7 g8" begins a game. */
function mayBeCaption(line: string): boolean {
  const looksPlayed = /^h8|\d\W+[a-z]\d|(?:[a-z]\d+){3}/i.test(withoutPreamble(line));
  return LABEL.test(line) && !looksPlayed;
}

import type { Rule } from '../game/five';
import { type Colour, type Point, pointsOf } from '../game/point';
import type { Patch, Verdict } from './record';

const LETTER_A = 'a'.charCodeAt(0);

/** Made once, since a large file names each point thousands of times. */
const POINTS = new Map(pointsOf(26).map((point) => [makeSgfPoint(point), point]));

/** `aa` is the top left. Capitals would mean a board wider than 26, so they count as small. */
export function parseSgfPoint(value: string): Point | undefined {
  return POINTS.get(value) ?? POINTS.get(value.trim().toLowerCase());
}

export function makeSgfPoint({ x, y }: Point): string {
  return String.fromCharCode(LETTER_A + x, LETTER_A + y);
}

/** One point, or two corners as in `aa:cc`. */
export function parsePatch(colour: Colour | null, value: string): Patch | undefined {
  const corners = value.split(':', 2).map(parseSgfPoint);
  const [a, b] = [corners[0], corners.at(-1)];
  if (!a || !b) return undefined;
  if (a === b) return { colour, from: a, to: a };
  const from = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) };
  return { colour, from, to: { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) } };
}

export function makePatch({ from, to }: Patch): string {
  return [...new Set([from, to].map(makeSgfPoint))].join(':');
}

export function parseColour(value: string): Colour | undefined {
  if (/^\s*[b黑]/i.test(value)) return 'black';
  return /^\s*[w白]/i.test(value) ? 'white' : undefined;
}

export function makeColour(colour: Colour): string {
  return colour === 'black' ? 'B' : 'W';
}

export function parseVerdict(text: string): Verdict | undefined {
  if (/^(\??|void)$/i.test(text)) return undefined;
  if (/^(0|draw|jigo|和棋?)$/i.test(text)) return { kind: 'draw' };
  const winner = /^([bw]\s*\+|[黑白]方?[胜勝]$)/i.test(text) && parseColour(text);
  if (!winner) return { kind: 'other', text };
  if (/\+\s*r/i.test(text)) return { kind: 'win', winner, by: 'resignation' };
  return /\+\s*t/i.test(text) ? { kind: 'win', winner, by: 'time' } : { kind: 'win', winner };
}

export function makeVerdict(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'win':
      return `${makeColour(verdict.winner)}+${verdict.by?.[0].toUpperCase() ?? ''}`;
    case 'draw':
      return '0';
    case 'named-winner':
      return `${verdict.name} 1-0`;
    case 'other':
      return verdict.text;
  }
}

/** Renju records often name only their opening rule. PSQ's leagues have the same names. */
export function parseRule(text: string): Rule | undefined {
  if (/renju|\brif\b|soosyrv|yamaguchi|taraguchi|tarannikov|sakata|连珠|連珠/i.test(text))
    return 'renju';
  if (/standard/i.test(text)) return 'standard';
  return /free|fastgame/i.test(text) ? 'freestyle' : undefined;
}

export function makeRule(rule: Rule): string {
  return rule[0].toUpperCase() + rule.slice(1);
}

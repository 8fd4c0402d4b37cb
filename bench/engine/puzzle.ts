import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { RULES } from '../../src/game/five';
import { type Colour, DEFAULT_SIZE, parsePoint, pointName } from '../../src/game/point';
import { colourAt, type Position, setUp } from '../../src/game/position';

/** A position on the usual board where the colour to move can force a win. */
export interface Puzzle {
  readonly position: Position;
  /** How far off the five is, if that is known. */
  readonly plies?: number;
}

const Stones = v.array(
  v.pipe(
    v.string(),
    v.transform((name) => parsePoint(name, DEFAULT_SIZE)),
    v.object({ x: v.number(), y: v.number() }),
  ),
);
const PuzzleLine = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    black: Stones,
    white: Stones,
    toMove: v.picklist(['black', 'white']),
    rule: v.picklist(RULES),
    plies: v.optional(v.number()),
  }),
);

/** One JSON object a line, with points named as `H8`. */
export function readPuzzles(file: string): Puzzle[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line, index) => {
    const parsed = v.safeParse(PuzzleLine, line);
    if (!parsed.success) {
      throw new Error(`Line ${index + 1} of ${file} is not a puzzle: ${parsed.issues[0].message}`);
    }
    const { black, white, toMove, rule, plies } = parsed.output;
    // The protocol gives a position as moves, Black's first.
    const turns = Array.from({ length: black.length + white.length }, (_, i) => [
      black[i],
      white[i],
    ]);
    const moves = turns.flat().filter(Boolean);
    return { position: { ...setUp(rule, DEFAULT_SIZE, { black, white }, toMove), moves }, plies };
  });
}

export function makePuzzle({ position, plies }: Puzzle): string {
  const { moves, toMove, rule, size } = position;
  const stonesOf = (colour: Colour): string[] =>
    moves.flatMap((move) =>
      move && colourAt(position, move) === colour ? pointName(move, size) : [],
    );
  return JSON.stringify({
    black: stonesOf('black'),
    white: stonesOf('white'),
    toMove,
    rule,
    plies,
  });
}

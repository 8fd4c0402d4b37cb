import type { Rule } from '../game/five';
import type { Colour, Point } from '../game/point';
import type { Move } from '../game/position';

/** A record names the colour of each move, since files do not always alternate. */
export interface RecordMove {
  readonly colour: Colour;
  readonly point: Move;
}

/** A rectangle of points, often just one, that is filled with a colour or cleared. */
export interface Patch {
  readonly colour: Colour | null;
  readonly from: Point;
  readonly to: Point;
}

export interface Setup {
  readonly patches: readonly Patch[];
  readonly toMove?: Colour;
}

export interface Label {
  readonly point: Point;
  readonly text: string;
}

export interface Notes {
  readonly comment: string;
  readonly labels: readonly Label[];
}

/**
 * One step of a game: a move, or stones set up. Two links take a quarter of the memory of an array
 * of children, and an opening library has millions of nodes.
 */
export interface RecordNode {
  readonly move?: RecordMove;
  /** The move was placed in Swap2, to keep the position even and not to win it. */
  isOpening?: true;
  setup?: Setup;
  notes?: Notes;
  /** The continuation on the main line. */
  next?: RecordNode;
  /** The next variation that could be played instead of this node. */
  sibling?: RecordNode;
}

/** The result as the record states it, whatever the stones say. */
export type Verdict =
  | { readonly kind: 'win'; readonly winner: Colour; readonly by?: 'resignation' | 'time' }
  | { readonly kind: 'draw' }
  | { readonly kind: 'named-winner'; readonly name: string }
  | { readonly kind: 'other'; readonly text: string };

export type Cause =
  | 'cut-short'
  | 'occupied'
  | 'off-board'
  | 'not-a-move'
  | 'stray-bracket'
  | 'unsupported-size'
  | 'too-large'
  | 'too-deep'
  | 'too-long'
  | 'too-wide'
  | 'too-many-games'
  | 'not-a-record';

export interface Problem {
  readonly cause: Cause;
  /** Counted from 1. */
  readonly line: number;
  /** The move or value at fault, or the limit that was passed. */
  readonly subject: string;
}

/** A finished round, or one game of someone's file. */
export interface GameRecord {
  readonly size: number;
  /** Absent when the record does not say. */
  readonly rule?: Rule;
  /** Black's and white's, unless `coloursUnknown`. A name that is not given is empty. */
  readonly names: readonly [string, string];
  readonly coloursUnknown?: boolean;
  readonly verdict?: Verdict;
  readonly event?: string;
  readonly date?: string;
  /** The board before the first move. It holds no move itself. */
  readonly root: RecordNode;
  /** The first fault in the game's text. The tree holds the moves that were good. */
  readonly problem?: Problem;
}

export function childrenOf(node: RecordNode): RecordNode[] {
  const children = [];
  for (let child = node.next; child; child = child.sibling) children.push(child);
  return children;
}

/** The step that tells a variation from the others: some open with a node that is only a comment. */
export function firstStepOf(variation: RecordNode): RecordNode {
  return (variation.move ?? variation.setup) ? variation : (variation.next ?? variation);
}

/** `node` and what follows it, taking the first variation each time. */
export function mainLine(node: RecordNode): RecordNode[] {
  const line = [];
  for (let next: RecordNode | undefined = node; next; next = next.next) line.push(next);
  return line;
}

/** The nodes as plain moves, if they are: no stones set up, black first, colours alternating. */
export function plainMoves(line: readonly RecordNode[]): Move[] | undefined {
  const moves = line.flatMap(({ move }) => move ?? []);
  const isPlain =
    line.every(({ setup }) => !setup?.patches.length) &&
    moves.every(({ colour }, index) => colour === colourOfMove(index));
  return isPlain ? moves.map(({ point }) => point) : undefined;
}

export function colourOfMove(index: number): Colour {
  return index % 2 === 0 ? 'black' : 'white';
}

import {
  type Colour,
  DEFAULT_SIZE,
  isOnBoard,
  MAX_SIZE,
  MIN_SIZE,
  pointName,
  pointsOf,
} from '../game/point';
import type { Move } from '../game/position';
import { isLimit, type Limit, LIMITS, pastLimit } from './limits';
import {
  type Cause,
  colourOfMove,
  type Notes,
  type Problem,
  type RecordMove,
  type RecordNode,
  type Setup,
} from './record';

/** The node that the next one will follow. */
interface Tip {
  readonly node: RecordNode;
  readonly depth: number;
  children: number;
  youngest?: RecordNode;
}

/** Every possible move, made once and shared by all the nodes that play it. */
const MOVES = { black: everyMove('black'), white: everyMove('white') };

const MAX_SUBJECT_CHARACTERS = 24;

/**
 * Grows the tree of one game in the order of its text, and checks that each stone has a place.
 * A bad move ends its own variation, and the others are still read.
 */
export class TreeBuilder {
  readonly root = makeNode();
  problem?: Problem;
  /** The line of text that is being read, for `problem`. */
  line = 1;

  /** Absent in a variation that has been given up. */
  private tip?: Tip = { node: this.root, depth: 0, children: 0 };
  /** For each row, a bit for each stone. It is small because every variation takes a copy. */
  private taken = new Array<number>(MAX_SIZE).fill(0);
  private readonly forks: { tip?: Tip; taken: number[] }[] = [];

  constructor(readonly size: number) {}

  /** If the board cannot be shown, the tree is given up from the start. */
  static forStatedSize(width: number, height: number, stated: string, line: number): TreeBuilder {
    if (width === height && Number.isInteger(width) && width >= MIN_SIZE && width <= MAX_SIZE)
      return new TreeBuilder(width);
    const tree = new TreeBuilder(DEFAULT_SIZE);
    tree.line = line;
    tree.giveUp('unsupported-size', stated);
    return tree;
  }

  /** Whether a limit was passed, after which nothing is worth reading. */
  get refused(): boolean {
    return this.problem !== undefined && isLimit(this.problem.cause);
  }

  /** Whether the variation that is being read has had no fault. */
  get growing(): boolean {
    return this.tip !== undefined;
  }

  beginVariation(): void {
    this.forks.push({ tip: this.tip, taken: this.taken.slice() });
    if (this.forks.length > LIMITS['too-deep']) this.refuse('too-deep');
  }

  /** False if no variation was open. */
  endVariation(): boolean {
    const fork = this.forks.pop();
    if (fork) ({ tip: this.tip, taken: this.taken } = fork);
    return fork !== undefined;
  }

  addMove(colour: Colour, point: Move): void {
    if (!point) return this.add(makeNode({ colour, point }));
    if (!isOnBoard(point, this.size)) return this.giveUp('off-board', '');
    if (this.taken[point.y] & (1 << point.x))
      return this.giveUp('occupied', pointName(point, this.size));
    this.taken[point.y] |= 1 << point.x;
    this.add(makeNode(MOVES[colour][point.y * MAX_SIZE + point.x]));
  }

  /** For formats that name no colours: black first, then in turn. */
  addNextMove(point: Move): void {
    if (this.tip) this.addMove(colourOfMove(this.tip.depth), point);
  }

  addEmptyNode(): void {
    this.add(makeNode());
  }

  /** Sets stones up in the last node that was added. */
  setUp(setup: Setup): void {
    if (!this.tip) return;
    for (const { colour, from, to } of setup.patches) {
      if (!isOnBoard(to, this.size)) return this.giveUp('off-board', '');
      const columns = (2 << to.x) - (1 << from.x);
      for (let y = from.y; y <= to.y; y++)
        this.taken[y] = colour ? this.taken[y] | columns : this.taken[y] & ~columns;
    }
    this.tip.node.setup = setup;
  }

  /** Annotates the last node that was added. */
  annotate(notes: Notes): void {
    if (!this.tip) return;
    const { node } = this.tip;
    node.notes = node.notes ? joinNotes(node.notes, notes) : notes;
  }

  giveUp(cause: Cause, subject: string): void {
    this.problem ??= { cause, line: this.line, subject: subject.slice(0, MAX_SUBJECT_CHARACTERS) };
    this.tip = undefined;
  }

  private add(node: RecordNode): void {
    const { tip } = this;
    if (!tip) return;
    if (tip.depth === LIMITS['too-long']) return this.refuse('too-long');
    if (++tip.children > LIMITS['too-wide']) return this.refuse('too-wide');
    if (tip.youngest) tip.youngest.sibling = node;
    else tip.node.next = node;
    tip.youngest = node;
    this.tip = { node, depth: tip.depth + 1, children: 0, youngest: undefined };
  }

  private refuse(limit: Limit): void {
    this.problem = pastLimit(limit, this.line);
    this.tip = undefined;
  }
}

/** A point holds one label, so the later one counts. */
function joinNotes(first: Notes, second: Notes): Notes {
  const gap = first.comment && second.comment ? '\n\n' : '';
  const comment = first.comment + gap + second.comment;
  if (second.labels.length === 0) return { comment, labels: first.labels };
  const labels = [...first.labels, ...second.labels];
  const byPoint = new Map(labels.map((label) => [label.point.y * MAX_SIZE + label.point.x, label]));
  return { comment, labels: [...byPoint.values()] };
}

/** All nodes have the same fields, so that the JavaScript engine lays them out alike. */
function makeNode(move?: RecordMove): RecordNode {
  return { move, setup: undefined, notes: undefined, next: undefined, sibling: undefined };
}

function everyMove(colour: Colour): RecordMove[] {
  return pointsOf(MAX_SIZE).map((point) => ({ colour, point }));
}

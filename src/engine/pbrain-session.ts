import { type Rule, RULES } from '../game/five';
import {
  type Colour,
  isOnBoard,
  MAX_SIZE,
  MIN_SIZE,
  opposite,
  type Point,
  samePoint,
} from '../game/point';
import { forbiddenPoints, type Position, setUp } from '../game/position';
import {
  makeCoordinates,
  OPPONENT_FIELD,
  OWN_FIELD,
  parseCoordinates,
  PASS,
  RULE_CODES,
} from './gomocup';
import { isProven, WIN } from './scores';
import { think, type Thought } from './think';
import { deadlinesFor } from './time-control';
import { forgetTranspositions } from './transpositions';

interface Stone {
  readonly point: Point;
  readonly isOwn: boolean;
}

const ABOUT = 'name="Gomoku for VS Code", version="1.0"';
/** What the process takes, most of it for Node itself. */
const MEMORY_NEEDED = 96 * 2 ** 20;
/** What Yixin's board sends as `INFO rule` for Renju. */
const YIXIN_RENJU = 2;

/** The engine's side of the Gomocup protocol: a line in, any number of lines out. */
export class PbrainSession {
  private size?: number;
  private stones: Stone[] = [];
  private speaksYixin = false;
  /** The numbers that `INFO` has given, by their keys. */
  private readonly info = new Map<string, number>();
  /** A `BOARD` or `YXBOARD` whose `DONE` has not come yet. */
  private listing?: { readonly wantsMove: boolean; readonly lines: string[] };

  receive(line: string, receivedAt = performance.now()): string[] {
    const [word, ...rest] = line.trim().split(/\s+/);
    const command = word.toUpperCase();
    if (command === '') return [];
    if (this.listing) return this.list(this.listing, line, command === 'DONE', receivedAt);
    this.speaksYixin ||= command.startsWith('YX');
    const argument = rest.join(' ');
    switch (command) {
      case 'ABOUT':
        return [ABOUT];
      case 'INFO':
        if (/^-?\d+$/.test(rest[1] ?? '')) this.info.set(rest[0].toLowerCase(), Number(rest[1]));
        return [];
      case 'START':
        // Yixin's board gives the width and the height.
        return this.start(new Set(rest).size === 1 ? Number(rest[0]) : NaN);
      case 'RESTART':
        return this.size ? this.start(this.size) : [NOT_STARTED];
      case 'BEGIN':
        return this.move(receivedAt);
      case 'TURN':
        return this.turn(parseCoordinates(argument), receivedAt);
      case 'BOARD':
      case 'YXBOARD':
        this.listing = { wantsMove: command === 'BOARD', lines: [] };
        return [];
      case 'TAKEBACK':
        return this.takeBack(parseCoordinates(argument));
      case 'YXSHOWFORBID':
        return this.showForbidden();
      default:
        return [`UNKNOWN ${command} is not a command of this engine`];
    }
  }

  /** Bit 2, the continuous game, and bit 8, Caro, are not played. Renju implies exact fives. */
  private get rule(): Rule | undefined {
    const code = this.info.get('rule') ?? RULE_CODES.freestyle;
    if (code === RULE_CODES.renju + RULE_CODES.standard) return 'renju';
    if (code === YIXIN_RENJU && this.speaksYixin) return 'renju';
    return RULES.find((rule) => RULE_CODES[rule] === code);
  }

  private start(size: number): string[] {
    if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
      return [`ERROR the size must be from ${MIN_SIZE} to ${MAX_SIZE}`];
    }
    this.size = size;
    this.stones = [];
    forgetTranspositions();
    return ['OK'];
  }

  private list(
    { wantsMove, lines }: NonNullable<PbrainSession['listing']>,
    line: string,
    isDone: boolean,
    receivedAt: number,
  ): string[] {
    if (!isDone) {
      lines.push(line);
      return [];
    }
    this.listing = undefined;
    if (!this.size) return [NOT_STARTED];
    this.stones = [];
    for (const text of lines) {
      const [, coordinates = '', field] = /^(.*),\s*(\d+)\s*$/.exec(text) ?? [];
      const isStone = [OWN_FIELD, OPPONENT_FIELD].includes(Number(field));
      if (!isStone || !this.put(parseCoordinates(coordinates), Number(field) === OWN_FIELD)) {
        return [`ERROR "${text.trim()}" is not a stone x,y,1 or x,y,2 on an empty point`];
      }
    }
    return wantsMove ? this.move(receivedAt) : [];
  }

  private turn(point: Point | undefined, receivedAt: number): string[] {
    if (!this.size) return [NOT_STARTED];
    return this.put(point, false) ? this.move(receivedAt) : ['ERROR TURN needs an empty point x,y'];
  }

  private put(point: Point | undefined, isOwn: boolean): boolean {
    if (point && samePoint(point, PASS)) return true;
    if (!point || !isOnBoard(point, this.size ?? 0) || this.indexAt(point) >= 0) return false;
    this.stones.push({ point, isOwn });
    return true;
  }

  private takeBack(point: Point | undefined): string[] {
    if (point && samePoint(point, PASS)) return ['OK'];
    const index = point ? this.indexAt(point) : -1;
    if (index < 0) return ['ERROR TAKEBACK needs the point x,y of a stone'];
    this.stones.splice(index, 1);
    return ['OK'];
  }

  private indexAt(point: Point): number {
    return this.stones.findIndex((stone) => samePoint(stone.point, point));
  }

  private move(receivedAt: number): string[] {
    const { rule, size, info } = this;
    if (!size) return [NOT_STARTED];
    if (!rule) return [UNKNOWN_RULE];
    // The protocol has a limit that cannot be kept reported at the next move, not at its INFO.
    if ((info.get('max_memory') || Infinity) < MEMORY_NEEDED) {
      return [`ERROR this engine needs a max_memory of ${MEMORY_NEEDED} bytes`];
    }
    if (this.stones.length === size * size) return ['ERROR the board is full'];
    const matchMs = info.get('timeout_match');
    const leftMs = matchMs === 0 ? undefined : (info.get('time_left') ?? matchMs);
    const limits = { turnMs: info.get('timeout_turn') ?? 5000, leftMs };
    const effort = {
      ...deadlinesFor(limits, receivedAt),
      nodes: info.get('max_node') || undefined,
    };
    const thought = think(this.position(rule, size, this.ownColour()), effort);
    const point = thought.move ?? PASS;
    this.put(point, true);
    return [...report(thought), makeCoordinates(point)];
  }

  /** Yixin's format: two digits for each coordinate, and a full stop. */
  private showForbidden(): string[] {
    if (!this.size) return [NOT_STARTED];
    if (!this.rule) return [UNKNOWN_RULE];
    const forbidden = forbiddenPoints(this.position(this.rule, this.size, 'black'));
    const digits = forbidden.flatMap(({ point }) => [point.x, point.y]);
    return [`FORBID ${digits.map((each) => String(each).padStart(2, '0')).join('')}.`];
  }

  /** The first stone is Black's. Only Renju tells the colours apart, and it lists them in order. */
  private ownColour(): Colour {
    return (this.stones.at(0)?.isOwn ?? true) ? 'black' : 'white';
  }

  private position(rule: Rule, size: number, toMove: Colour): Position {
    const own = this.ownColour();
    const pointsOf = (colour: Colour): Point[] =>
      this.stones
        .filter(({ isOwn }) => colour === (isOwn ? own : opposite(own)))
        .map(({ point }) => point);
    const stones = { black: pointsOf('black'), white: pointsOf('white') };
    return { ...setUp(rule, size, stones, toMove), moves: this.stones.map(({ point }) => point) };
  }
}

const NOT_STARTED = 'ERROR no game has been started';
const UNKNOWN_RULE = 'ERROR the rule must be 0 (freestyle), 1 (standard) or 4 (Renju)';

function report({ score, depth, nodes }: Thought): string[] {
  if (depth === 0) return [];
  const value = isProven(score) ? `${score > 0 ? '+' : '-'}M${WIN - Math.abs(score)}` : score;
  return [`MESSAGE Depth ${depth} | Eval ${value} | Node ${nodes}`];
}

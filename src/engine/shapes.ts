import { isFive, type Rule, RULES } from '../game/five';
import { BLACK, type Stone, WHITE } from '../game/grid';

/** What a stone on an empty point would make of one line through it, from worst to best. */
export const DEAD = 0;
/** Six in a row, or two fours on the one line, where Renju forbids them. */
export const FOUL = 1;
export const BLOCKED_ONE = 2;
export const OPEN_ONE = 3;
export const BLOCKED_TWO = 4;
/** Open twos and open threes are told apart by how many ways they have to grow. */
export const OPEN_TWO = 5;
export const WIDE_TWO = 6;
export const WIDEST_TWO = 7;
export const BLOCKED_THREE = 8;
export const OPEN_THREE = 9;
export const WIDE_THREE = 10;
export const FOUR = 11;
export const OPEN_FOUR = 12;
export const FIVE = 13;
export const SHAPES = 14;

export const MAX_REACH = 5;

/** How far a shape depends on its line: one point further where a sixth stone spoils a five. */
export function reachOf(rule: Rule): number {
  return isFive(6, BLACK, rule) ? MAX_REACH - 1 : MAX_REACH;
}

const TABLE_LENGTH = 1 << (2 * (2 * MAX_REACH + 1));
const filled = new Set<Rule>();

/**
 * Per rule, the shapes for every window of a line around an empty point: Black's in the low four
 * bits, White's in the high four. The index is Black's stones as bits, above White's; a wall is
 * a stone of both colours.
 */
export const shapeTable = new Uint8Array(RULES.length * TABLE_LENGTH);

/** Where a rule's part of the table starts. It is filled in when first asked for. */
export function tableStartFor(rule: Rule): number {
  const start = RULES.indexOf(rule) * TABLE_LENGTH;
  if (!filled.has(rule)) fill(shapeTable.subarray(start), rule);
  filled.add(rule);
  return start;
}

function fill(table: Uint8Array, rule: Rule): void {
  const reach = reachOf(rule);
  const width = 2 * reach + 1;
  const centre = 1 << reach;
  const blackShape = shapeFinder(rule, BLACK);
  const whiteShape = shapeFinder(rule, WHITE);
  for (let black = 0; black < 1 << width; black++) {
    if (black & centre) continue;
    const whiteRoom = runThrough(~black, reach);
    for (let white = 0; white < 1 << width; white++) {
      if (white & centre) continue;
      table[(black << width) | white] =
        blackShape(black | centre, runThrough(~white, reach)) |
        (whiteShape(white | centre, whiteRoom) << 4);
    }
  }
}

/** The unbroken run of set bits through the centre of a window. */
function runThrough(bits: number, reach: number): number {
  const centre = 1 << reach;
  const window = (centre << (reach + 1)) - 1;
  const upwards = bits & ~(bits + centre) & window;
  const firstBelow = 32 - Math.clz32(~bits & (centre - 1));
  return upwards | (centre - (1 << firstBelow));
}

/** A shape is defined by the shapes that one more stone can turn it into, back from the five. */
function shapeFinder(rule: Rule, stone: Stone): (stones: number, room: number) => number {
  const reach = reachOf(rule);
  const hasFouls = rule === 'renju' && stone === BLACK;
  const known = new Int8Array(32 * 32 * 2 ** (2 * reach + 1)).fill(-1);
  const runLength = (stones: number): number => {
    const run = runThrough(stones, reach);
    return Math.clz32(run & -run) - Math.clz32(run) + 1;
  };

  function shapeOf(stones: number, room: number): number {
    const ends = (Math.clz32(room) << 5) | Math.clz32(room & -room);
    const index = (ends << (2 * reach + 1)) | (stones & room);
    if (known[index] < 0) known[index] = classify(stones & room, room);
    return known[index];
  }

  function classify(stones: number, room: number): number {
    const length = runLength(stones);
    if (isFive(length, stone, rule)) return FIVE;
    if (length > 5) return hasFouls ? FOUL : DEAD;
    const next: number[] = [];
    for (let free = room & ~stones; free !== 0; free &= free - 1) {
      next.push(shapeOf(stones | (free & -free), room));
    }
    const ways = (least: number): number => next.filter((shape) => shape >= least).length;
    if (ways(FIVE) > 1) return hasFouls && length < 4 ? FOUL : OPEN_FOUR;
    if (ways(FIVE) > 0) return FOUR;
    if (ways(OPEN_FOUR) > 0) return ways(OPEN_FOUR) > 1 ? WIDE_THREE : OPEN_THREE;
    if (ways(FOUR) > 0) return BLOCKED_THREE;
    if (ways(OPEN_THREE) > 3) return WIDEST_TWO;
    if (ways(OPEN_THREE) > 0) return ways(OPEN_THREE) > 2 ? WIDE_TWO : OPEN_TWO;
    if (ways(BLOCKED_THREE) > 0) return BLOCKED_TWO;
    if (ways(OPEN_TWO) > 0) return OPEN_ONE;
    return ways(BLOCKED_TWO) > 0 ? BLOCKED_ONE : DEAD;
  }

  return shapeOf;
}

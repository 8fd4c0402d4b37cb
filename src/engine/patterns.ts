import * as shape from './shapes';

/**
 * A pattern is the four shapes that a stone would make at a point, in no order. Black's patterns
 * under Renju are numbered apart, after all the others, because the same shapes mean other things.
 */
export const PATTERN_SHAPES: readonly (readonly number[])[] = combinations(4, shape.SHAPES);
export const PLAIN_PATTERNS = PATTERN_SHAPES.length;
export const PATTERNS = 2 * PLAIN_PATTERNS;

/** What a pattern threatens, from least to most. A "plus" has more to build on in another line. */
export const NOTHING = 0;
export const TWO = 1;
export const TWO_TWO = 2;
export const BLOCKED_THREE = 3;
export const BLOCKED_THREE_PLUS = 4;
export const THREE = 5;
export const THREE_PLUS = 6;
export const THREE_THREE = 7;
export const FOUR = 8;
export const FOUR_PLUS = 9;
export const FOUR_THREE = 10;
/** An open four or two fours: either way, two points that make a five. */
export const OPEN_FOUR = 11;
export const FIVE = 12;
export const THREATS = 13;

/** The fields of a tally, which counts one colour's threats in a single integer. */
export const FIVES = 0x3f;
export const OPEN_FOURS = 0x3f << 6;
export const FOUR_THREES = 0x1f << 12;
export const THREE_THREES = 0x1f << 17;
/** Every point that makes a four or better. */
export const FOURS = 0xff << 22;

/** The plain pattern of four shapes, packed four bits each. */
export const PATTERN_OF = new Uint16Array(1 << 16);
export const THREAT_OF = new Uint8Array(PATTERNS);
export const TALLY_OF = new Int32Array(PATTERNS);
/** Where this is 0 a move is certainly no foul. Elsewhere the referee has to be asked. */
export const MAY_BE_FOUL = new Uint8Array(PATTERNS);

/** Every choice of `count` numbers below `limit`, repeats allowed, each sorted from the largest. */
function combinations(count: number, limit: number): number[][] {
  if (count === 0) return [[]];
  return Array.from({ length: limit }, (_, first) =>
    combinations(count - 1, first + 1).map((rest) => [first, ...rest]),
  ).flat();
}

function threatOf([best, second]: readonly number[]): number {
  const hasMore = second >= shape.OPEN_TWO;
  if (best === shape.FIVE) return FIVE;
  if (best === shape.OPEN_FOUR || second === shape.FOUR) return OPEN_FOUR;
  if (best === shape.FOUR && second >= shape.OPEN_THREE) return FOUR_THREE;
  if (best === shape.FOUR) return hasMore ? FOUR_PLUS : FOUR;
  if (second >= shape.OPEN_THREE) return THREE_THREE;
  if (best >= shape.OPEN_THREE) return hasMore ? THREE_PLUS : THREE;
  if (best === shape.BLOCKED_THREE) return hasMore ? BLOCKED_THREE_PLUS : BLOCKED_THREE;
  if (best >= shape.OPEN_TWO) return hasMore ? TWO_TWO : TWO;
  return NOTHING;
}

/** Forks are demoted, since a foul may spoil them now or later: the search must play them out. */
function renjuMeaning(shapes: readonly number[]): { threat: number; mayBeFoul: boolean } {
  const threat = threatOf(shapes);
  if (threat === FIVE) return { threat, mayBeFoul: false };
  if (shapes.includes(shape.FOUL) || shapes[1] >= shape.FOUR) {
    return { threat: NOTHING, mayBeFoul: true };
  }
  const threes = shapes.filter((each) => each >= shape.OPEN_THREE && each < shape.FOUR).length;
  if (threes > 1) return { threat: threat >= FOUR ? FOUR_PLUS : THREE_PLUS, mayBeFoul: true };
  return { threat: threat === FOUR_THREE ? FOUR_PLUS : threat, mayBeFoul: false };
}

function tallyOf(threat: number): number {
  const one = (field: number, counts: boolean): number => (counts ? field & -field : 0);
  return (
    one(FIVES, threat === FIVE) +
    one(OPEN_FOURS, threat === OPEN_FOUR) +
    one(FOUR_THREES, threat === FOUR_THREE) +
    one(THREE_THREES, threat === THREE_THREE) +
    one(FOURS, threat >= FOUR)
  );
}

/** Files `pattern` under every order of its shapes. */
function register(pattern: number, shapes: readonly number[], packed: number): void {
  if (shapes.length === 0) PATTERN_OF[packed] = pattern;
  shapes.forEach((each, i) => {
    if (each !== shapes[i - 1]) register(pattern, shapes.toSpliced(i, 1), (packed << 4) | each);
  });
}

PATTERN_SHAPES.forEach((shapes, pattern) => {
  register(pattern, shapes, 0);
  const { threat, mayBeFoul } = renjuMeaning(shapes);
  THREAT_OF[pattern] = threatOf(shapes);
  THREAT_OF[PLAIN_PATTERNS + pattern] = threat;
  MAY_BE_FOUL[PLAIN_PATTERNS + pattern] = Number(mayBeFoul);
});
THREAT_OF.forEach((threat, pattern) => (TALLY_OF[pattern] = tallyOf(threat)));

import { PATTERNS, THREATS } from './patterns';

/** The numbers that stand for one pattern in the evaluation. */
export const TRAITS = 8;
export const INPUTS = 2 * TRAITS;
export const NEURONS = 16;
/** Weights are whole numbers, in these fractions of one. */
export const TRAIT_UNIT = 2048;
export const NEURON_UNIT = 512;
export const OUTPUT_UNIT = 1024;
/** This many points of a move's promise multiply its chance of being the best by e. */
export const PROMISE_UNIT = 64;

/** The ways in which two points can lie to each other, up to symmetry. All far ones count as one. */
export const OFFSETS = 15;

/** Where each table starts within one set of move-ordering weights. */
export const OWN_PATTERN = 0;
export const OPPONENT_PATTERN = OWN_PATTERN + PATTERNS;
export const BOTH_THREATS = OPPONENT_PATTERN + PATTERNS;
export const FROM_LAST_MOVE = BOTH_THREATS + THREATS * THREATS;
export const FROM_OWN_MOVE = FROM_LAST_MOVE + THREATS * OFFSETS;
export const ORDERING_SET = FROM_OWN_MOVE + THREATS * OFFSETS;

export interface Weights {
  /** `TRAITS` numbers for each pattern. */
  readonly traits: readonly number[];
  /** For each neuron, `INPUTS` weights. */
  readonly neurons: readonly number[];
  readonly biases: readonly number[];
  readonly outputs: readonly number[];
  /** One set for a free choice of move, then one for the answers to a threat. */
  readonly ordering: readonly number[];
}

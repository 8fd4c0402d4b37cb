/** What one search may spend. It ends at whichever limit comes first. */
export interface Budget {
  /** A time on the clock of `performance.now()`. */
  readonly deadline?: number;
  readonly nodes?: number;
  readonly isCancelled?: () => boolean;
}

/** About a tenth of a millisecond of search. */
const NODES_BETWEEN_LOOKS = 64;

export let nodes = 0;
export let isSpent = false;
let nextLook = 0;
let deadline = Infinity;
let maxNodes = Infinity;
let isCancelled: (() => boolean) | undefined;

export function startSpending(budget: Budget): void {
  ({ deadline = Infinity, nodes: maxNodes = Infinity, isCancelled } = budget);
  nodes = 0;
  nextLook = NODES_BETWEEN_LOOKS;
  isSpent = false;
}

export function spendNode(): void {
  if (++nodes >= nextLook) look();
}

function look(): void {
  nextLook = nodes + NODES_BETWEEN_LOOKS;
  isSpent ||= nodes >= maxNodes || performance.now() >= deadline || isCancelled?.() === true;
}

import type { Intent } from '../game/event';
import type { Position } from '../game/position';
import type { Analysis } from './computer';
import type { Question } from './decision';

export type Task =
  | { readonly kind: 'decide'; readonly question: Question }
  | { readonly kind: 'analyse'; readonly position: Position; readonly budgetMs: number };

export interface Answers {
  readonly decide: Intent;
  readonly analyse: Analysis;
}

/** The worker gets one request at a time, and posts one answer to each. */
export interface Request {
  readonly task: Task;
  /** By `Date.now()`, which threads share: a clock runs while a request waits for the worker. */
  readonly askedAt: number;
  /** Set to 1 to stop the search, which does not look at its messages while it runs. */
  readonly stop: Int32Array;
}

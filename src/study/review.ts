import type { Analysis, Computer, EngineFailure } from '../engine/computer';
import type { Colour } from '../game/point';
import type { RecordNode } from '../records/record';
import { type Analyses, decidedChance, judge, type Judgement, swingsOf } from './judgement';
import type { Step } from './step';

export const FIRST_LOOK_MS = 120;
/** A swing is where the engine saw something late, so the position before it gets more time. */
export const SECOND_LOOK_MS = 350;
export const SECOND_LOOKS = 6;

export type ReviewState =
  | { readonly kind: 'running'; readonly done: number }
  | { readonly kind: 'finished' | 'cancelled' | 'failed' | 'forbidden' };

interface Opinion {
  readonly toMove: Colour;
  readonly budgetMs: number;
  readonly analysis: Analysis;
}

/**
 * The engine's opinions of one game under one rule. They are kept by node, so reviewing a variation
 * or going on after a cancel repeats no work.
 */
export class Review {
  state: ReviewState = { kind: 'cancelled' };
  private readonly opinions = new Map<RecordNode, Opinion>();
  private running?: AbortController;

  constructor(private readonly onChange: () => void) {}

  /** Never rejects: whatever happens ends up in `state`. */
  async run(line: readonly Step[], computer: Promise<Computer>): Promise<void> {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.enter({ kind: 'running', done: 0 });
    const failure = await computer
      .then((engine) => this.analyse(line, engine, signal))
      .catch((): EngineFailure => 'not-started');
    if (!signal.aborted) this.enter({ kind: failure ? 'failed' : 'finished' });
  }

  stop(kind: 'cancelled' | 'forbidden'): void {
    if (this.state.kind !== 'running') return;
    this.running?.abort();
    this.enter({ kind });
  }

  judge(line: readonly Step[]): Judgement {
    return judge(line, this.analysesOf(line));
  }

  private async analyse(
    line: readonly Step[],
    computer: Computer,
    signal: AbortSignal,
  ): Promise<EngineFailure | undefined> {
    const totalMs = line.length * FIRST_LOOK_MS + SECOND_LOOKS * SECOND_LOOK_MS;
    let spentMs = 0;
    for (const [step, budgetMs] of this.looks(line)) {
      if (signal.aborted) return 'cancelled';
      spentMs += budgetMs;
      const known = decidedChance(step) !== undefined;
      if (known || (this.opinionOf(step)?.budgetMs ?? 0) >= budgetMs) continue;
      const result = await computer.analyse(step.position, budgetMs, signal);
      if (signal.aborted) return 'cancelled';
      if (!result.ok) return result.error;
      const { toMove } = step.position;
      this.opinions.set(step.node, { toMove, budgetMs, analysis: result.value });
      this.enter({ kind: 'running', done: spentMs / totalMs });
    }
    return undefined;
  }

  /** Every step in turn, and then the steps before the largest swings that this has shown. */
  private *looks(line: readonly Step[]): Generator<[Step, number]> {
    for (const step of line) yield [step, FIRST_LOOK_MS];
    const analyses = this.analysesOf(line);
    const unproven = swingsOf(line, analyses).filter((at) => !analyses[at - 1]?.forcedWin);
    for (const at of unproven.slice(0, SECOND_LOOKS)) yield [line[at - 1], SECOND_LOOK_MS];
  }

  private analysesOf(line: readonly Step[]): Analyses {
    return line.map((step) => this.opinionOf(step)?.analysis);
  }

  /** Two variations from one node may begin with different colours. */
  private opinionOf({ node, position }: Step): Opinion | undefined {
    const opinion = this.opinions.get(node);
    return opinion?.toMove === position.toMove ? opinion : undefined;
  }

  private enter(state: ReviewState): void {
    this.state = state;
    this.onChange();
  }
}

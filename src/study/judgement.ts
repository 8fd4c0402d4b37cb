import type { Analysis } from '../engine/computer';
import { type Colour, samePoint } from '../game/point';
import type { Move } from '../game/position';
import type { Step } from './step';

/** How much of their chance to win a player must give away for the move to be marked. */
const MISTAKE_LOSS = 0.2;
const BLUNDER_LOSS = 0.4;
/** A player who stands badly has little to lose, so a smaller loss counts if it is most of that. */
const LEAST_LOSS = 0.05;
const MOST = 2 / 3;
/** With no more chance than this a game is as good as lost, proof or no proof. */
const HOPELESS = 0.02;

export interface Finding {
  /** The step that made the move. */
  readonly at: number;
  readonly kind: 'mistake' | 'blunder' | 'allowed-win' | 'missed-win';
  readonly colour: Colour;
  /** What to play instead: one move, or the whole of a forced win. */
  readonly better: readonly Move[];
}

export interface Judgement {
  /** Black's chance to win at each step, where it is known. */
  readonly chances: readonly (number | undefined)[];
  readonly findings: readonly Finding[];
}

/** The engine's opinion of each step, as far as it has one. */
export type Analyses = readonly (Analysis | undefined)[];

export function judge(line: readonly Step[], analyses: Analyses): Judgement {
  const chances = line.map((step, at) => blackChance(step, analyses[at]));
  const findings = line.flatMap((_, at) => findingAt(at, line, analyses, chances) ?? []);
  return { chances, findings };
}

/** Black's chance where the rules have decided it, and the engine need not be asked. */
export function decidedChance({ position: { ending }, remark }: Step): number | undefined {
  if (remark && remark !== 'idle-overline') return 0;
  if (ending?.reason === 'five') return ending.winner === 'black' ? 1 : 0;
  return ending ? 0.5 : undefined;
}

/** The steps whose move changed the game's course, whether or not a better is known. Largest first. */
export function swingsOf(line: readonly Step[], analyses: Analyses): number[] {
  const { chances } = judge(line, analyses);
  return line
    .flatMap((step, at) => {
      const swing = swingOf(step, chances[at - 1], chances[at], analyses[at]);
      return swing ? { at, loss: swing.loss } : [];
    })
    .sort((a, b) => b.loss - a.loss)
    .map(({ at }) => at);
}

/** `before` and `after` are black's chances, and `reply` is the opinion of the position after. */
function swingOf(
  { node: { move, isOpening } }: Step,
  before: number | undefined,
  after: number | undefined,
  reply: Analysis | undefined,
): { kind: Finding['kind']; loss: number } | undefined {
  if (!move || isOpening || before === undefined || after === undefined) return undefined;
  const had = chanceFor(move.colour, before);
  const loss = had - chanceFor(move.colour, after);
  if (reply?.forcedWin && loss > HOPELESS) return { kind: 'allowed-win', loss };
  if (loss >= BLUNDER_LOSS) return { kind: 'blunder', loss };
  const enough = Math.min(MISTAKE_LOSS, Math.max(LEAST_LOSS, MOST * had));
  return loss >= enough ? { kind: 'mistake', loss } : undefined;
}

function findingAt(
  at: number,
  line: readonly Step[],
  analyses: Analyses,
  chances: Judgement['chances'],
): Finding | undefined {
  const { move } = line[at].node;
  const [advice, after] = [analyses[at - 1], chances[at]];
  if (!move || !advice || after === undefined || isAdvised(line[at], advice)) return undefined;
  const { colour } = move;
  if (advice.forcedWin) {
    // A win that the best defence left standing was never let go.
    const survived = isAdvised(line.at(at + 1), analyses[at]) && analyses[at + 1]?.forcedWin;
    if (survived || chanceFor(colour, after) >= 1 - HOPELESS) return undefined;
    return { at, kind: 'missed-win', colour, better: advice.forcedWin };
  }
  const swing = swingOf(line[at], chances[at - 1], after, analyses[at]);
  return swing && { at, kind: swing.kind, colour, better: [advice.best] };
}

function isAdvised(step: Step | undefined, advice: Analysis | undefined): boolean {
  const played = step?.node.move?.point;
  if (played === undefined || !advice) return false;
  return played && advice.best ? samePoint(played, advice.best) : played === advice.best;
}

function blackChance(step: Step, analysis: Analysis | undefined): number | undefined {
  return decidedChance(step) ?? (analysis && chanceFor(step.position.toMove, analysis.winChance));
}

/** Turns black's chance into `colour`'s, and equally `colour`'s into black's. */
function chanceFor(colour: Colour, chance: number): number {
  return colour === 'black' ? chance : 1 - chance;
}

import type { Analysis } from '../engine/computer';
import { type Colour, samePoint } from '../game/point';
import type { Move } from '../game/position';
import type { Step } from './step';

/** How much of their chance to win a player must give away for the move to be marked. */
export const MISTAKE_LOSS = 0.2;
const BLUNDER_LOSS = 0.4;
/** A player whose chance is still this high has put the win off, and not missed it. */
const STILL_WON = 0.99;

export interface Finding {
  /** The step that made the move. */
  readonly at: number;
  readonly kind: 'mistake' | 'blunder' | 'missed-win';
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

/** The share of their chance that the mover lost with the move at step `at`. */
export function lossAt(at: number, line: readonly Step[], chances: Judgement['chances']): number {
  const { move } = line[at].node;
  const [before, after] = [chances[at - 1], chances[at]];
  if (!move || before === undefined || after === undefined) return 0;
  return chanceFor(move.colour, before) - chanceFor(move.colour, after);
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
    if (survived || chanceFor(colour, after) >= STILL_WON) return undefined;
    return { at, kind: 'missed-win', colour, better: advice.forcedWin };
  }
  const loss = lossAt(at, line, chances);
  if (loss < MISTAKE_LOSS) return undefined;
  return { at, kind: loss < BLUNDER_LOSS ? 'mistake' : 'blunder', colour, better: [advice.best] };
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

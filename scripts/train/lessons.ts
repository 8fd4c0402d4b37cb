import { type Opinion, parseOpinion } from '../../bench/engine/report';
import type { EngineFailure } from '../../src/engine/computer';
import type { OutsideEngine } from '../../src/engine/outside-engine';
import { between, type Random } from '../../src/engine/random';
import { pointsAround, scatter } from '../../src/engine/scatter';
import type { Rule } from '../../src/game/five';
import { DEFAULT_SIZE, type Point } from '../../src/game/point';
import { place } from '../../src/game/position';
import { ok, type Result } from '../../src/game/result';

export interface Step {
  readonly best: Point;
  readonly opinion?: Opinion;
  /** What was played in place of the teacher's move, if anything was. */
  readonly slip?: Point;
}

/** A game that a teacher played against itself, with what it thought on the way. */
export interface Lesson {
  readonly rule: Rule;
  readonly opening: readonly Point[];
  readonly steps: readonly Step[];
}

const ALLOWANCE = { turnMs: 1000, patienceMs: 5000 };
/** Later than this a game is a draw in all but name. */
const MAX_STONES = 120;
/** A search mostly meets positions that follow a poor move, so the lessons need some too. */
const SLIP_CHANCE = 0.04;
const LOPSIDED_SCORE = 250;
const LOPSIDED_SHARE = 0.15;

/** Plays one game. It has no steps if its opening was thrown out as lopsided. */
export async function playLesson(
  teachers: readonly OutsideEngine[],
  rule: Rule,
  random: Random,
): Promise<Result<Lesson, EngineFailure>> {
  let position = scatter(rule, DEFAULT_SIZE, between(random, 1, 7), random);
  const opening = position.moves.filter((move) => move !== null);
  const steps: Step[] = [];
  while (!position.ending && position.moves.length < MAX_STONES) {
    const reply = await teachers[position.moves.length % 2].move(position, ALLOWANCE);
    if (!reply.ok) return reply;
    const best = reply.value.move;
    const opinion = parseOpinion(reply.value.report);
    if (!best || (steps.length === 0 && isLopsided(opinion) && random() > LOPSIDED_SHARE)) break;
    const slips = opinion && 'score' in opinion && random() < SLIP_CHANCE;
    const slip = slips ? pointsAround(position, best, 2, random)[0] : undefined;
    steps.push({ best, opinion, slip });
    if (opinion && 'pliesToFive' in opinion && Math.abs(opinion.pliesToFive) <= 5) break;
    position = place(position, slip ?? best);
  }
  return ok({ rule, opening, steps });
}

function isLopsided(opinion: Opinion | undefined): boolean {
  return !opinion || !('score' in opinion) || Math.abs(opinion.score) > LOPSIDED_SCORE;
}

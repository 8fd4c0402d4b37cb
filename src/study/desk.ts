import type { Computer } from '../engine/computer';
import type { Rule } from '../game/five';
import type { Point } from '../game/point';
import type { Illegal } from '../game/position';
import type { GameRecord } from '../records/record';
import type { Judgement } from './judgement';
import { Review, type ReviewState } from './review';
import {
  followVariation,
  goTo,
  leaveDetour,
  restudy,
  startStudy,
  type Study,
  takeDetour,
  tryMove,
} from './study';

/** A collection that lies open: which game, where in it, and what the engine makes of it. */
export class Desk {
  gameIndex = 0;
  study: Study;
  /** Counts the changes of place that the reader did not make by stepping. */
  jumps = 0;
  /** Whether the last jump began a forced win, which then plays itself out. */
  playsOut = false;
  /** Why the last move that was tried was refused. The count tells one refusal from the next. */
  refusal?: { readonly count: number; readonly illegal: Illegal };

  private refusals = 0;
  /** The reader's choice, which overrules the record's. */
  private chosenRule?: Rule;
  private reviewer?: Review;

  constructor(
    public games: readonly GameRecord[],
    private readonly onChange: () => void,
  ) {
    this.study = startStudy(games[0]);
  }

  get review(): { state: ReviewState; judgement: Judgement } | undefined {
    const { reviewer } = this;
    return reviewer && { state: reviewer.state, judgement: reviewer.judge(this.study.line) };
  }

  /** The page steps by itself and says so afterwards, so this calls for no new view. */
  step(at: number): void {
    this.study = goTo(this.study, at);
    this.playsOut = false;
    this.refusal = undefined;
  }

  play(point: Point): void {
    const tried = tryMove(this.study, point);
    if (tried.ok) return this.jump(tried.value);
    this.refusal = { count: ++this.refusals, illegal: tried.error };
    this.onChange();
  }

  vary(index: number): void {
    this.jump(followVariation(this.study, index));
  }

  returnToRecord(at?: number): void {
    this.jump(leaveDetour(this.study, at));
  }

  /** Shows what the review would have played instead of the move at step `at`. */
  showBetter(at: number): void {
    const finding = this.review?.judgement.findings.find((found) => found.at === at);
    if (!finding) return;
    const kind = finding.kind === 'missed-win' ? 'forced-win' : 'trial';
    const detour = takeDetour(leaveDetour(this.study, at - 1), kind, finding.better);
    this.jump(detour, kind === 'forced-win');
  }

  openGame(index: number): void {
    if (index >= this.games.length) return;
    this.gameIndex = index;
    this.chosenRule = undefined;
    this.startAfresh(startStudy(this.games[index]));
  }

  chooseRule(rule: Rule): void {
    this.chosenRule = rule;
    this.startAfresh(restudy(this.study, this.study.game, rule));
  }

  /** Takes the same file as it reads after an edit. */
  replaceGames(games: readonly GameRecord[]): void {
    this.games = games;
    this.gameIndex = Math.min(this.gameIndex, games.length - 1);
    const game = games[this.gameIndex];
    this.startAfresh(restudy(this.study, game, this.chosenRule ?? game.rule ?? 'freestyle'));
  }

  startReview(computer: Promise<Computer>): Promise<void> {
    this.reviewer ??= new Review(this.onChange);
    return this.reviewer.run(this.study.line, computer);
  }

  stopReview(why: 'cancelled' | 'forbidden'): void {
    this.reviewer?.stop(why);
  }

  private startAfresh(study: Study): void {
    this.stopReview('cancelled');
    this.reviewer = undefined;
    this.jump(study);
  }

  private jump(study: Study, playsOut = false): void {
    this.study = study;
    this.jumps++;
    this.playsOut = playsOut;
    this.refusal = undefined;
    this.onChange();
  }
}

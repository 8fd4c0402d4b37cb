import { setTimeout as delay } from 'node:timers/promises';
import { type Point, samePoint } from '../game/point';
import { colourAt, type Move, play, type Position } from '../game/position';
import { fail, ok, type Result } from '../game/result';
import type { EngineFailure, Program } from './computer';
import {
  makeCoordinates,
  OPPONENT_FIELD,
  OWN_FIELD,
  parseCoordinates,
  PASS,
  RULE_CODES,
  UNLIMITED_MS,
} from './gomocup';
import { LineProcess } from './line-process';

/** Rapfi drops a command that comes just after its move. */
const BREATHER_MS = 20;
const MAX_REFUSAL_LENGTH = 200;

type Refusal = Extract<EngineFailure, object>;

export interface Allowance {
  readonly turnMs: number;
  /** What is left on the engine's clock, if it has one. */
  readonly leftMs?: number;
  /** How long past its turn, or over starting, the engine may stay silent before it has hung. */
  readonly patienceMs: number;
}

export interface Reply {
  readonly move: Move;
  /** The time taken over the move alone, without any start of a game. */
  readonly ms: number;
  /** The last `MESSAGE` that gave an evaluation. */
  readonly report?: string;
}

/** The manager's side of the Gomocup protocol. After any failure the engine is of no more use. */
export class OutsideEngine {
  private process: LineProcess;
  /** The position after the engine's last move, which it still has on its own board. */
  private known?: Position;
  private movedAt = -Infinity;

  /** Each of `settings` is sent as an `INFO` line at the start of every game. */
  constructor(
    private readonly program: Program,
    private readonly settings: readonly string[] = [],
  ) {
    this.process = new LineProcess(program);
  }

  async move(position: Position, allowance: Allowance): Promise<Result<Reply, EngineFailure>> {
    const { turnMs, leftMs = UNLIMITED_MS, patienceMs } = allowance;
    const restMs = this.movedAt + BREATHER_MS - performance.now();
    if (restMs > 0) await delay(restMs);
    const turn = this.known && onlyMoveBetween(this.known, position);
    if (!turn) {
      const started = await this.startGame(position, patienceMs);
      if (!started.ok) return started;
    }
    const settings = [
      `timeout_turn ${Math.floor(turnMs)}`,
      ...(turn ? [] : [`timeout_match ${Math.floor(leftMs)}`, `rule ${RULE_CODES[position.rule]}`]),
      `time_left ${Math.floor(leftMs)}`,
      ...(turn ? [] : this.settings),
    ].map((setting) => `INFO ${setting}`);
    const question = turn ? [`TURN ${makeCoordinates(turn)}`] : describe(position);
    return this.askForMove(position, [...settings, ...question], turnMs + patienceMs);
  }

  end(): void {
    this.process.end('END');
  }

  private async startGame(
    { size, rule }: Position,
    timeoutMs: number,
  ): Promise<Result<true, EngineFailure>> {
    if (this.known) {
      const canRestart = this.known.size === size && this.known.rule === rule;
      const restarted = canRestart && (await this.process.ask(['RESTART'], readConsent, timeoutMs));
      if (restarted && !restarted.ok && restarted.error === 'cancelled') return restarted;
      if (restarted && restarted.ok && restarted.value === true) return ok(true);
      // RESTART is optional, and an engine that lacks it is run afresh.
      this.end();
      this.process = new LineProcess(this.program);
    }
    const started = await this.process.ask([`START ${size}`], readConsent, timeoutMs);
    if (!started.ok) return started;
    return started.value === true ? ok(true) : fail(started.value);
  }

  private async askForMove(
    position: Position,
    lines: readonly string[],
    timeoutMs: number,
  ): Promise<Result<Reply, EngineFailure>> {
    let report: string | undefined;
    const read = (line: string): Point | Refusal | undefined => {
      if (/^MESSAGE.*\bEval\b/.test(line)) report = line;
      // An engine may only suggest its move, and make it once it is told to.
      if (/^SUGGEST /i.test(line)) this.process.tell([line.replace(/^\w+/, 'PLAY')]);
      return /^ERROR/i.test(line) ? refusalIn(line) : parseCoordinates(line);
    };
    const askedAt = performance.now();
    const answer = await this.process.ask(lines, read, timeoutMs);
    this.movedAt = performance.now();
    const ms = this.movedAt - askedAt;
    if (!answer.ok) return answer;
    if ('refusal' in answer.value) return fail(answer.value);
    const move = samePoint(answer.value, PASS) ? null : answer.value;
    const played = play(position, move);
    if (!played.ok) return fail('illegal-move');
    this.known = played.value;
    return ok({ move, ms, report });
  }
}

function readConsent(line: string): true | Refusal | undefined {
  if (/^OK\b/i.test(line)) return true;
  return /^(ERROR|UNKNOWN)/i.test(line) ? refusalIn(line) : undefined;
}

function refusalIn(line: string): Refusal {
  return { refusal: line.slice(0, MAX_REFUSAL_LENGTH) };
}

/** The stone that leads from one position to the other, if a single one does. */
function onlyMoveBetween(before: Position, after: Position): Point | undefined {
  const last = after.moves.at(-1);
  if (!last || before.rule !== after.rule || before.toMove === after.toMove) return undefined;
  const played = play(before, last);
  const leadsThere = played.ok && Buffer.compare(played.value.grid, after.grid) === 0;
  return leadsThere ? last : undefined;
}

/** Stones go in the order of play, since Renju engines tell the colours by it. */
function describe(position: Position): string[] {
  const stones = position.moves.flatMap((point) => {
    if (!point) return [];
    const field = colourAt(position, point) === position.toMove ? OWN_FIELD : OPPONENT_FIELD;
    return `${makeCoordinates(point)},${field}`;
  });
  return stones.length > 0 ? ['BOARD', ...stones, 'DONE'] : ['BEGIN'];
}

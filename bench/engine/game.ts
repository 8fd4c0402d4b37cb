import { play, type Position } from '../../src/game/position';
import type { Contestant } from './contestant';

/** One contestant's figures, added up over a match. */
export class Account {
  wins = 0;
  moves = 0;
  ms = 0;
  slowestMs = 0;
  overruns = 0;
  /** Each of these lost a game. */
  readonly failures: string[] = [];

  constructor(readonly contestant: Contestant) {}

  /** The position after the contestant's move, or nothing if it failed to make a legal one. */
  async takeTurn(position: Position): Promise<Position | undefined> {
    const reply = await this.contestant.move(position);
    const played = reply.ok ? play(position, reply.value.move) : reply;
    if (reply.ok) this.charge(reply.value.ms);
    if (played.ok) return played.value;
    this.failures.push(typeof played.error === 'string' ? played.error : played.error.refusal);
    return undefined;
  }

  describe(): string {
    const { name, turnMs } = this.contestant;
    const time = `${(this.ms / this.moves).toFixed(1)} ms a move, slowest ${this.slowestMs.toFixed(0)}`;
    const overruns = `${this.overruns} of ${this.moves} moves over ${turnMs} ms`;
    return `${name}: ${time}; ${overruns}; failures: ${this.failures.join(', ') || 'none'}`;
  }

  private charge(ms: number): void {
    this.moves++;
    this.ms += ms;
    this.slowestMs = Math.max(this.slowestMs, ms);
    if (ms > this.contestant.turnMs) this.overruns++;
  }
}

/** Plays on from `opening`, `first` to move. A game that reaches `maxMoves` is drawn. */
export async function playGame(
  opening: Position,
  first: Account,
  second: Account,
  maxMoves: number,
): Promise<{ position: Position; winner?: Account }> {
  let position = opening;
  let [mover, waiter] = [first, second];
  while (!position.ending && position.moves.length < maxMoves) {
    const next = await mover.takeTurn(position);
    if (!next) return { position, winner: waiter };
    position = next;
    [mover, waiter] = [waiter, mover];
  }
  return { position, winner: position.ending?.reason === 'five' ? waiter : undefined };
}

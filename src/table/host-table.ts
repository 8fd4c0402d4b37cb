import type { ChatLine } from '../game/chat';
import { type Action, type Intent, otherSeat, type Seat } from '../game/event';
import { actionFor, afterTime, flaggedSeat, type Refusal } from '../game/match';
import { toAct } from '../game/round';
import { frameTypeOf } from '../net/intent-frame';
import { Table } from './table';
import type { Notice } from './trouble';

/** The table that orders a match's events and measures their time. */
export class HostTable extends Table {
  /** When an opponent across the network was last heard. */
  heardAt?: number;

  submit(seat: Seat, action: Action): Refusal | undefined {
    return this.record({ ...this.stamp(seat), ...action });
  }

  /** Call it only when the opponent is known to be there, so that no flag falls to a dead link. */
  checkFlag(): void {
    const { round, positionEvent } = this.match;
    const seat = this.stopwatch.running && flaggedSeat(afterTime(round, this.stopwatch.read()));
    if (seat)
      this.record({ ...this.stamp(seat), intent: { kind: 'flag' }, answers: positionEvent });
  }

  /** On a shared board, the user speaks for whichever player the intent makes sense for. */
  seatBehind(intent: Intent): Seat {
    if (this.seating.opponent.kind !== 'shared') return this.seating.seat;
    const { offer, round } = this.match;
    if (offer && (intent.kind === 'accept' || intent.kind === 'decline'))
      return otherSeat(offer.seat);
    const mover = toAct(round) ?? 'first';
    return intent.kind === 'offer' && intent.offer === 'take-back' ? otherSeat(mover) : mover;
  }

  protected submitForUser(intent: Intent): Notice | undefined {
    const { kind } = this.seating.opponent;
    // To FiveChess, a resignation is the link closing.
    if (kind === 'fivechess' && !frameTypeOf(intent) && intent.kind !== 'resign') {
      return 'not-with-fivechess';
    }
    const refusal = this.submit(this.seatBehind(intent), actionFor(this.match, intent));
    const { offer, round } = this.match;
    // Two people at one board have agreed on a rematch before either presses the button.
    const isAgreed = kind === 'shared' && offer && round.outcome;
    return isAgreed ? this.submitForUser({ kind: 'accept', offer: offer.kind }) : refusal;
  }

  protected sayForUser(line: ChatLine): void {
    this.record({ type: 'chat', ...line });
  }

  private stamp(seat: Seat): { type: 'event'; number: number; seat: Seat; ms: number } {
    const { events, round } = this.match;
    // The link may be dead already, so the other player is charged only for as long as it was alive.
    const ms = this.stopwatch.read(toAct(round) === seat ? undefined : this.heardAt);
    return { type: 'event', number: events + 1, seat, ms };
  }
}

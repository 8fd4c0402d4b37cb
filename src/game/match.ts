import { spend } from './clock';
import {
  type Action,
  type Event,
  type Intent,
  type OfferKind,
  otherSeat,
  type Seat,
} from './event';
import { undo } from './position';
import { fail, ok, type Result } from './result';
import { choose, move, type Outcome, type Round, startRound, takeBackLength, toAct } from './round';
import type { Terms } from './terms';

export interface Offer {
  readonly kind: OfferKind;
  readonly seat: Seat;
  /** The event that made it. */
  readonly number: number;
}

/** A pure fold over events: the same log is drawn, sent, saved and resumed. */
export interface Match {
  readonly terms: Terms;
  readonly round: Round;
  /** Every round with an outcome, oldest first. The last may be `round` itself. */
  readonly finished: readonly Round[];
  readonly offer?: Offer;
  /** Offers that their senders may not repeat until they have moved. */
  readonly declined: readonly Offer[];
  /** The numbers of the last event, of the one that began the round, and of its last change. */
  readonly events: number;
  readonly roundEvent: number;
  readonly positionEvent: number;
}

export const REFUSALS = [
  'round-over',
  'off-board',
  'occupied',
  'not-centre',
  'no-passing',
  'overline',
  'double-four',
  'double-three',
  'out-of-order',
  'late',
  'out-of-turn',
  'out-of-time',
  'time-left',
  'must-choose',
  'no-choice',
  'offer-stands',
  'offer-declined',
  'rematch-declined',
  'round-not-over',
  'nothing-to-take-back',
] as const;
export type Refusal = (typeof REFUSALS)[number];

type Applied = Result<Match, Refusal>;

export function startMatch(terms: Terms): Match {
  const round = startRound(terms, 1, 'first');
  return { terms, round, finished: [], declined: [], events: 0, roundEvent: 0, positionEvent: 0 };
}

/** Ties an intent to the match as it stands now. */
export function actionFor(match: Match, intent: Intent): Action {
  const isAnswer = intent.kind === 'accept' || intent.kind === 'decline';
  return { intent, answers: isAnswer && match.offer ? match.offer.number : match.positionEvent };
}

/** What the match would be if `seat` did this next, in no time. */
export function attempt(match: Match, seat: Seat, action: Action): Applied {
  return apply(match, { number: match.events + 1, seat, ms: 0, ...action });
}

export function apply(before: Match, event: Event): Applied {
  if (event.number !== before.events + 1) return fail('out-of-order');
  const { seat, intent, answers, ms } = event;
  const match = { ...before, events: event.number, round: afterTime(before.round, ms) };
  const { round } = match;

  const flagged = flaggedSeat(round);
  if (intent.kind === 'flag')
    return flagged === seat ? lose(match, seat, 'time') : fail('time-left');
  if (flagged) return fail('out-of-time');

  if (intent.kind === 'accept' || intent.kind === 'decline') {
    const { offer } = match;
    const stands = offer?.number === answers && offer.kind === intent.offer && offer.seat !== seat;
    if (!stands) return fail('late');
    return ok(intent.kind === 'accept' ? accept(match, offer) : decline(match, offer));
  }
  // A resignation holds for the whole round, even if it crosses the opponent's move.
  const oldest = intent.kind === 'resign' ? match.roundEvent : match.positionEvent;
  if (answers < oldest || answers > match.positionEvent) return fail('late');
  if (intent.kind === 'offer')
    return offer(match, { kind: intent.offer, seat, number: event.number });
  if (round.outcome) return fail('round-over');
  if (intent.kind === 'resign') return lose(match, seat, 'resignation');
  if (toAct(round) !== seat) return fail('out-of-turn');

  const next =
    intent.kind === 'choose'
      ? choose(round, seat, intent.choice)
      : move(round, seat, intent.kind === 'move' ? intent.point : null);
  return next.ok ? ok(afterTurn(match, seat, next.value)) : next;
}

/** The round once the seat that is to act has thought for `ms` more. */
export function afterTime(round: Round, ms: number): Round {
  const seat = toAct(round);
  return round.clocks && seat ? { ...round, clocks: spend(round.clocks, seat, ms) } : round;
}

/** The seat whose clock is running, if one is. */
export function timedSeat(round: Round): Seat | undefined {
  const seat = toAct(round);
  return seat && round.clocks?.started[seat] ? seat : undefined;
}

export function flaggedSeat(round: Round): Seat | undefined {
  const seat = timedSeat(round);
  return seat && round.clocks?.leftMs[seat] === 0 ? seat : undefined;
}

/** Rounds won by `seat`; without a seat, rounds drawn. */
export function scoreOf({ finished }: Match, seat: Seat | undefined): number {
  return finished.filter(({ outcome }) => outcome?.winner === seat).length;
}

/** Moving declines the opponent's offer. One's own draw offer stands; a take-back would be stale. */
function afterTurn(before: Match, seat: Seat, round: Round): Match {
  const { offer } = before;
  const match = offer && offer.seat !== seat ? decline(before, offer) : before;
  return withRound(
    {
      ...match,
      offer: match.offer?.kind === 'draw' ? match.offer : undefined,
      declined: match.declined.filter((declined) => declined.seat !== seat),
    },
    round,
  );
}

function offer(match: Match, made: Offer): Applied {
  const { round, offer: standing } = match;
  const isRematch = made.kind === 'rematch' || made.kind === 'rematch-swapped';
  if (isRematch !== Boolean(round.outcome))
    return fail(isRematch ? 'round-not-over' : 'round-over');
  if (standing) {
    const crossed = standing.seat !== made.seat && standing.kind === made.kind;
    if (!crossed || made.kind === 'take-back') return fail('offer-stands');
    return ok(isRematch ? accept(match, standing) : drawn(match, { reason: 'agreement' }));
  }
  if (match.declined.some(({ kind, seat }) => kind === made.kind && seat === made.seat)) {
    return fail(isRematch ? 'rematch-declined' : 'offer-declined');
  }
  if (made.kind === 'take-back' && takeBackLength(round, made.seat) === 0) {
    return fail('nothing-to-take-back');
  }
  // Between rounds nobody moves, so it is the opponent's own asking that lets one ask again.
  const declined = match.declined.filter(({ seat }) => !isRematch || seat === made.seat);
  return ok({ ...match, offer: made, declined });
}

function accept(match: Match, { kind, seat }: Offer): Match {
  const { round, terms } = match;
  switch (kind) {
    case 'draw':
      return drawn(
        match,
        terms.drawConcedes
          ? { reason: 'concession', offeredBy: seat, winner: otherSeat(seat) }
          : { reason: 'agreement', offeredBy: seat },
      );
    case 'take-back': {
      const position = undo(round.position, takeBackLength(round, seat));
      return withRound({ ...match, offer: undefined }, { ...round, position });
    }
    case 'rematch':
      return nextRound(match, round.opener);
    case 'rematch-swapped':
      return nextRound(match, otherSeat(round.opener));
  }
}

function decline(match: Match, declined: Offer): Match {
  return { ...match, offer: undefined, declined: [...match.declined, declined] };
}

function lose(match: Match, seat: Seat, reason: 'time' | 'resignation'): Applied {
  return ok(withRound(match, { ...match.round, outcome: { reason, winner: otherSeat(seat) } }));
}

/** An agreed end needs no rematch offer: the next round starts at once. */
function drawn(match: Match, outcome: Outcome): Match {
  return nextRound(withRound(match, { ...match.round, outcome }), match.round.opener);
}

function nextRound(match: Match, opener: Seat): Match {
  const round = startRound(match.terms, match.round.number + 1, opener);
  return withRound({ ...match, offer: undefined, declined: [], roundEvent: match.events }, round);
}

function withRound(match: Match, round: Round): Match {
  const next = { ...match, round, positionEvent: match.events };
  if (!round.outcome) return next;
  return { ...next, offer: undefined, declined: [], finished: [...match.finished, round] };
}

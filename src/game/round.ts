import { type Clocks, endTurn, startClocks } from './clock';
import { type Choice, otherSeat, type Seat } from './event';
import type { Colour } from './point';
import { emptyPosition, type Illegal, type Move, play, type Position } from './position';
import { fail, ok, type Result } from './result';
import type { Terms } from './terms';

/**
 * In Swap2 the opener places three stones. The other seat then takes a colour, or places two more
 * stones and leaves the choice to the opener.
 */
export type Phase = 'place-three' | 'choose-or-place' | 'place-two' | 'choose' | 'play';

export const REASONS = [
  'five',
  'full-board',
  'passes',
  'agreement',
  'concession',
  'resignation',
  'time',
] as const;
export type Reason = (typeof REASONS)[number];

export interface Outcome {
  readonly reason: Reason;
  /** Absent in a draw. */
  readonly winner?: Seat;
  readonly offeredBy?: Seat;
}

export interface Round {
  readonly number: number;
  readonly opener: Seat;
  /** The opener, until Swap2 has settled the colours. */
  readonly black: Seat;
  readonly phase: Phase;
  readonly position: Position;
  /** How many moves belong to the opening, where no take-back reaches. */
  readonly openingMoves: number;
  readonly clocks?: Clocks;
  readonly outcome?: Outcome;
}

export function startRound(terms: Terms, number: number, opener: Seat): Round {
  return {
    number,
    opener,
    black: opener,
    phase: terms.opening === 'swap2' ? 'place-three' : 'play',
    position: emptyPosition(terms.rule, terms.size),
    openingMoves: 0,
    clocks: terms.clock ? startClocks(terms.clock) : undefined,
  };
}

export function seatOf(round: Round, colour: Colour): Seat {
  return colour === 'black' ? round.black : otherSeat(round.black);
}

export function colourOf(round: Round, seat: Seat): Colour {
  return seat === round.black ? 'black' : 'white';
}

/** The seat that must move or choose. Nobody must, once the round is over. */
export function toAct(round: Round): Seat | undefined {
  if (round.outcome) return undefined;
  if (round.phase === 'play') return seatOf(round, round.position.toMove);
  const openers = round.phase === 'place-three' || round.phase === 'choose';
  return openers ? round.opener : otherSeat(round.opener);
}

export function choicesIn({ phase }: Round): readonly Choice[] {
  if (phase === 'choose-or-place') return ['black', 'white', 'place-two'];
  return phase === 'choose' ? ['black', 'white'] : [];
}

/** Whether ending the match now would leave this round unfinished. */
export function isUnderWay(round: Round): boolean {
  return !round.outcome && round.position.moves.length > 0;
}

export function move(round: Round, seat: Seat, made: Move): Result<Round, Illegal | 'must-choose'> {
  if (choicesIn(round).length > 0) return fail('must-choose');
  if (!made && round.phase !== 'play') return fail('no-passing');
  const played = play(round.position, made);
  if (!played.ok) return played;
  const position = played.value;
  const { ending, moves } = position;
  const outcome = ending && {
    reason: ending.reason,
    winner: ending.reason === 'five' ? seat : undefined,
  };
  return ok(
    handOver({ ...round, position, outcome, phase: phaseAfter(round, moves.length) }, seat),
  );
}

export function choose(round: Round, seat: Seat, choice: Choice): Result<Round, 'no-choice'> {
  if (!choicesIn(round).includes(choice)) return fail('no-choice');
  if (choice === 'place-two') return ok({ ...round, phase: 'place-two' });
  const black = choice === 'black' ? seat : otherSeat(seat);
  const openingMoves = round.position.moves.length;
  return ok(handOver({ ...round, black, phase: 'play', openingMoves }, seat));
}

/** How many moves a take-back for `seat` undoes: its last one and any reply, or 0 if it has none. */
export function takeBackLength(round: Round, seat: Seat): number {
  if (round.phase !== 'play' || round.outcome) return 0;
  const length = toAct(round) === seat ? 2 : 1;
  return round.position.moves.length - length >= round.openingMoves ? length : 0;
}

function phaseAfter({ phase }: Round, stones: number): Phase {
  if (phase === 'place-three' && stones === 3) return 'choose-or-place';
  return phase === 'place-two' && stones === 5 ? 'choose' : phase;
}

function handOver(round: Round, seat: Seat): Round {
  if (!round.clocks || round.outcome || toAct(round) === seat) return round;
  return { ...round, clocks: endTurn(round.clocks, seat) };
}

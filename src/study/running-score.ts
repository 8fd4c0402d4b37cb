import type { PlayedRound } from '../game/played-round';

export type RoundFacts = Omit<PlayedRound, 'moves'>;

/** From the user's side, or from black's where two people shared the board. */
export interface Score {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export interface Scored<Round extends RoundFacts = RoundFacts> {
  readonly round: Round;
  /** Against this round's opponent, up to and including this round. */
  readonly score: Score;
}

/** Takes the rounds oldest first, and gives them newest first. */
export function withRunningScores<Round extends RoundFacts>(
  rounds: readonly Round[],
): Scored<Round>[] {
  const scores = new Map<string, Score>();
  const scored = rounds.map((round) => {
    const score = after(scores.get(round.opponentId) ?? { won: 0, lost: 0, drawn: 0 }, round);
    scores.set(round.opponentId, score);
    return { round, score };
  });
  return scored.reverse();
}

function after({ won, lost, drawn }: Score, { outcome, user }: RoundFacts): Score {
  if (!outcome) return { won, lost, drawn };
  if (!outcome.winner) return { won, lost, drawn: drawn + 1 };
  return outcome.winner === (user ?? 'black')
    ? { won: won + 1, lost, drawn }
    : { won, lost: lost + 1, drawn };
}

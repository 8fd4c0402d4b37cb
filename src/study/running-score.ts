export type Score = Readonly<Record<'won' | 'lost' | 'drawn' | 'unfinished', number>>;

interface Scorable {
  readonly opponentId: string;
  readonly result: keyof Score;
}

export interface Scored<Round> {
  readonly round: Round;
  /** Against this round's opponent, up to and including this round. */
  readonly score: Score;
}

const NO_SCORE: Score = { won: 0, lost: 0, drawn: 0, unfinished: 0 };

/** Takes the rounds oldest first, and gives them newest first. */
export function withRunningScores<Round extends Scorable>(
  rounds: readonly Round[],
): Scored<Round>[] {
  const scores = new Map<string, Score>();
  const scored = rounds.map((round) => {
    const score = { ...(scores.get(round.opponentId) ?? NO_SCORE) };
    score[round.result]++;
    scores.set(round.opponentId, score);
    return { round, score };
  });
  return scored.reverse();
}

/** An engine's opinion of a position, for the colour to move. */
export type Opinion =
  | { readonly score: number }
  /** Negative when the five is the opponent's. */
  | { readonly pliesToFive: number };

/** Reads `Eval 35`, `Eval +M9` or `Eval -M8`, as this engine and Rapfi write them. */
export function parseOpinion(report: string | undefined): Opinion | undefined {
  const parts = /\bEval ([+-]?)(M?)(\d+)/.exec(report ?? '');
  if (!parts) return undefined;
  const value = Number(parts[1] + parts[3]);
  return parts[2] ? { pliesToFive: value } : { score: value };
}

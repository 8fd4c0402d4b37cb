const Z_95 = 1.96;

/**
 * The mean of scores from 0 to 1, with its 95% interval. The two games of an opening are not
 * independent, so each score should be a pair's. The interval is Wilson's, for the number of coin
 * tosses that would vary as much, and so stays honest when nearly every game is won.
 */
export function scoreInterval(scores: readonly number[]): {
  mean: number;
  low: number;
  high: number;
} {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length;
  const tosses = scores.length * (variance > 0 ? (mean * (1 - mean)) / variance : 2);
  const pull = Z_95 ** 2 / tosses;
  const centre = (mean + pull / 2) / (1 + pull);
  const radius = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4) / (1 + pull);
  return { mean, low: centre - radius, high: centre + radius };
}

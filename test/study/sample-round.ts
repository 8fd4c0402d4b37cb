import type { PlayedRound } from '../../src/game/played-round';
import { DEFAULT_TERMS } from '../../src/game/terms';

/** The user's win against Bo, `number` hours into 2026. */
export function sampleRound(number: number, more: Partial<PlayedRound> = {}): PlayedRound {
  return {
    id: `round-${number}`,
    endedAt: Date.UTC(2026, 0, 1, number),
    terms: DEFAULT_TERMS,
    moves: Array.from({ length: 9 }, (_, i) => ({ x: 5 + (i >> 1), y: 7 + (i % 2) })),
    outcome: { reason: 'five', winner: 'black' },
    names: { black: 'Ada', white: 'Bo' },
    user: 'black',
    opponentId: 'bo',
    ...more,
  };
}

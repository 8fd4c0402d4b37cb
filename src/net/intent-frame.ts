import type { Event, Intent } from '../game/event';
import { DRAW_AGREED, DRAW_OFFER, DRAW_REFUSED, type Frame, MOVE } from './frame';

const DRAW_TYPES = { offer: DRAW_OFFER, accept: DRAW_AGREED, decline: DRAW_REFUSED };

/** FiveChess has a frame type for moves and for draws, and for nothing else. */
export function frameTypeOf(intent: Event['intent']): number | undefined {
  if (intent.kind === 'move') return MOVE;
  return 'offer' in intent && intent.offer === 'draw' ? DRAW_TYPES[intent.kind] : undefined;
}

export function intentOf({ type, point }: Frame): Intent | undefined {
  if (type === MOVE) return { kind: 'move', point };
  const kind = (['offer', 'accept', 'decline'] as const).find((name) => DRAW_TYPES[name] === type);
  return kind && { kind, offer: 'draw' };
}

import { useEffect, useRef } from 'preact/hooks';
import type { MatchView } from '../../src/view/match-view';
import { playSounds, type Sound } from './sounds';

/** Sounds mark changes, so a page that has just opened is silent. */
export function useSounds(view: MatchView): void {
  const heard = useRef(view);
  useEffect(() => {
    const before = heard.current;
    heard.current = view;
    if (!view.preferences.sound || view.preferences.discreet) return;
    const sounds: Sound[] = [];
    const placed =
      view.moves.length > before.moves.length && view.board.stones !== before.board.stones;
    if (placed) sounds.push('stone');
    if (view.mood === 'your-turn' && before.mood !== 'your-turn') sounds.push('your-turn');
    playSounds(sounds);
  }, [view]);
}

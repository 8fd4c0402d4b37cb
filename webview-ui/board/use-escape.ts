import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasModifier } from './keys';

/** Hears Escape anywhere on the page, except where it cancels an input method's composition. */
export function useEscape(onEscape: (() => void) | undefined): void {
  const latest = useRef(onEscape);
  latest.current = onEscape;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.isComposing || hasModifier(event)) return;
      if (!latest.current) return;
      event.stopPropagation();
      if (!event.repeat) latest.current();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

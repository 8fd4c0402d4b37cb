import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { StudyMessage } from '../../src/view/study/study-message';
import type { StudyView } from '../../src/view/study/study-view';

export type Send = (message: StudyMessage) => void;

export interface Cursor {
  readonly at: number;
  /** Goes to a step, or as near to it as the line allows. */
  readonly goTo: (at: number) => void;
  readonly stepBy: (steps: number) => void;
}

const PLAY_OUT_MS = 600;

/** The step that is shown. The page moves it at once, and tells the extension afterwards. */
export function useCursor({ cursor, steps }: StudyView, send: Send): Cursor {
  // Keys can come faster than renders, so the place is kept where each key finds the latest.
  const place = useRef({ ...cursor, last: 0 });
  const [, redraw] = useState({});
  if (place.current.jump !== cursor.jump) place.current = { ...cursor, last: 0 };
  place.current.last = steps.length - 1;
  place.current.at = Math.min(place.current.at, place.current.last);

  const move = useCallback(
    (to: number, playsOut: boolean): void => {
      const at = Math.max(0, Math.min(to, place.current.last));
      place.current = { ...place.current, at, playsOut };
      redraw({});
      send({ type: 'step', at });
    },
    [send],
  );
  const goTo = useCallback((to: number) => move(to, false), [move]);
  const stepBy = useCallback((by: number) => move(place.current.at + by, false), [move]);

  const { jump, at, last, playsOut } = place.current;
  useEffect(() => {
    if (!playsOut || at === last) return undefined;
    const timer = setTimeout(() => move(at + 1, true), PLAY_OUT_MS);
    return () => clearTimeout(timer);
  }, [jump, at, last, playsOut, move]);

  return { at, goTo, stepBy };
}

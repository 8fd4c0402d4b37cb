import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PlayerView } from '../../src/view/match-view';
import { clockFace } from '../../src/view/clock-face';

/** It wakes only when its reading is about to change, and never while it is stopped. */
export function Clock({ clock }: { clock: NonNullable<PlayerView['clock']> }): JSX.Element {
  const { leftMs, running } = clock;
  const arrivedAt = useMemo(() => performance.now(), [clock]);
  const [, wake] = useState(0);
  const face = clockFace(running ? leftMs - (performance.now() - arrivedAt) : leftMs);

  useEffect(() => {
    if (!running || face.changesInMs === null) return undefined;
    const timer = setTimeout(() => wake((count) => count + 1), Math.ceil(face.changesInMs));
    return () => clearTimeout(timer);
  });

  return (
    <span role="timer" class={`clock${running ? ' running' : ''}${face.hurry ? ' hurry' : ''}`}>
      {face.text}
    </span>
  );
}

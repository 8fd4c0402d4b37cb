import type { JSX } from 'preact';

/** The same "random" number in [0, 1) for the same seed, so the board is always the same tree. */
function scatter(seed: number): number {
  const value = Math.sin(seed * 127.1 + 3.7) * 43758.5453;
  return value - Math.floor(value);
}

/** Growth rings bend together, so the bend depends on the place and not on the ring. */
function bend(x: number, y: number): number {
  return 7 * Math.sin(y / 290 + x / 210) + 2.5 * Math.sin(y / 120 - x / 75 + 2);
}

/** One fibre as a sliver that tapers to both ends, on a board 1000 units wide. */
function fibre(x: number, top: number, length: number, width: number): string {
  const at = (share: number, swell: number): string => {
    const y = top + share * length;
    return `${(x + bend(x, y) + swell).toFixed(1)} ${y.toFixed()}`;
  };
  const side = (from: number, to: number, swell: number): string =>
    `C${at((2 * from + to) / 3, swell)} ${at((from + 2 * to) / 3, swell)} ${at(to, 0)}`;
  return `M${at(0, 0)}${side(0, 1, width)}${side(1, 0, -width)}`;
}

function fibres(count: number, length: number, width: number): string {
  return Array.from({ length: count }, (_, i) => {
    const chance = (trait: number): number => scatter(count + i * 3 + trait);
    const x = ((i + chance(0)) / count) * 1000;
    // Rings crowd and spread with the seasons.
    const crowded = x + 9 * Math.sin(x / 23) + 14 * Math.sin(x / 61);
    const top = 500 - length / 2 + (chance(1) - 0.5) * 1000;
    return fibre(crowded, top, length, width * (0.3 + chance(2)));
  }).join('');
}

/** Straight-grained kaya, from plain paths: a noise filter would take ten times as long to draw. */
export function Wood(): JSX.Element {
  return (
    <svg class="wood" viewBox="0 0 1000 1000">
      <path d={fibres(13, 2400, 26)} fill="#a8661f" opacity="0.07" />
      <path d={fibres(34, 1900, 5)} fill="#fff0c4" opacity="0.13" />
      <path d={fibres(96, 1800, 1.5)} fill="#99591a" opacity="0.15" />
      <path d={fibres(171, 520, 0.7)} fill="#80460f" opacity="0.15" />
    </svg>
  );
}

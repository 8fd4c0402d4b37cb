import type { JSX } from 'preact';
import type { Colour, Point } from '../../src/game/point';
import { memo } from '../memo';
import { colourOf } from './rows';

const RADIUS = 0.47;

/** Shells lie this many ways. Turning each stone instead would make every frame cost more. */
const GRAINS = 5;

/** Slate and clamshell, lit from the top left. Gradients make the shadow too, as a blur is slow. */
export const Shading = memo((): JSX.Element => (
  <defs>
    <radialGradient id="black-stone" cx="0.42" cy="0.4" r="0.62" fx="0.33" fy="0.26">
      <stop offset="0" stop-color="#7b8089" />
      <stop offset="0.2" stop-color="#4a4e55" />
      <stop offset="0.5" stop-color="#232529" />
      <stop offset="0.86" stop-color="#0b0c0e" />
      <stop offset="1" stop-color="#1b1814" />
    </radialGradient>
    <radialGradient id="white-stone" cx="0.42" cy="0.4" r="0.64" fx="0.34" fy="0.28">
      <stop offset="0.1" stop-color="#fff" />
      <stop offset="0.55" stop-color="#f4f2ec" />
      <stop offset="0.84" stop-color="#d9d5cb" />
      <stop offset="1" stop-color="#b3ab9a" />
    </radialGradient>
    {Array.from({ length: GRAINS }, (_, i) => (
      <radialGradient
        id={`shell-grain-${i}`}
        cx="-1.2"
        r="0.125"
        spreadMethod="repeat"
        gradientTransform={`rotate(${(i * 360) / GRAINS} 0.5 0.5)`}
      >
        <stop offset="0.3" stop-color="#8c7b5a" stop-opacity="0" />
        <stop offset="0.75" stop-color="#8c7b5a" stop-opacity="0.075" />
        <stop offset="1" stop-color="#8c7b5a" stop-opacity="0" />
      </radialGradient>
    ))}
    <radialGradient id="stone-shadow">
      <stop offset="0.66" stop-color="#2b1502" stop-opacity="0.6" />
      <stop offset="0.84" stop-color="#2b1502" stop-opacity="0.2" />
      <stop offset="1" stop-color="#2b1502" stop-opacity="0" />
    </radialGradient>
  </defs>
));

/** A stone without its shadow, centred on the origin unless it is given a point. */
export function StoneFace({ colour, at }: { colour: Colour; at?: Point }): JSX.Element {
  return (
    <circle
      class={`stone ${colour}`}
      cx={at?.x}
      cy={at?.y}
      r={RADIUS}
      fill={`url(#${colour}-stone)`}
    />
  );
}

const Stone = memo(({ x, y, colour }: Point & { colour: Colour }): JSX.Element => {
  const grain = `url(#shell-grain-${(x * 2 + y * y + x * y) % GRAINS})`;
  return (
    <>
      <circle class="relief" cx={x + 0.04} cy={y + 0.07} r="0.55" fill="url(#stone-shadow)" />
      <StoneFace colour={colour} at={{ x, y }} />
      {colour === 'white' && <circle class="relief grain" cx={x} cy={y} r={RADIUS} fill={grain} />}
    </>
  );
});

export const StoneRow = memo(({ y, stones }: { y: number; stones: string }): JSX.Element => (
  <g>
    {Array.from(stones, (stone, x) => {
      const colour = colourOf(stone);
      return colour && <Stone key={x} x={x} y={y} colour={colour} />;
    })}
  </g>
));

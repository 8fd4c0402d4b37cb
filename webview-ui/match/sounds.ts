export type Sound = 'stone' | 'your-turn';

/** A sine wave that is struck and dies away. Times are in seconds. */
interface Tone {
  readonly hertz: number;
  readonly volume: number;
  readonly after: number;
  readonly lasts: number;
}

const TONES: Record<Sound, readonly Tone[]> = {
  // The stone's short, bright tick over the knock of the wood.
  stone: [
    { hertz: 2900, volume: 0.07, after: 0, lasts: 0.018 },
    { hertz: 1370, volume: 0.13, after: 0, lasts: 0.035 },
    { hertz: 610, volume: 0.14, after: 0, lasts: 0.06 },
    { hertz: 230, volume: 0.12, after: 0, lasts: 0.09 },
  ],
  // A rising fourth, late enough to follow the opponent's stone.
  'your-turn': [
    { hertz: 659, volume: 0.06, after: 0.14, lasts: 0.3 },
    { hertz: 880, volume: 0.06, after: 0.25, lasts: 0.45 },
  ],
};

let audio: AudioContext | undefined;
let ringing = 0;

export function playSounds(sounds: readonly Sound[]): void {
  if (sounds.length === 0) return;
  audio ??= new AudioContext();
  void audio.resume();
  // A browser that waits for a first click would otherwise play every missed move at once.
  if (ringing > 0 && audio.state === 'suspended' && !navigator.userActivation.hasBeenActive) return;
  for (const tone of sounds.flatMap((sound) => TONES[sound])) strike(audio, tone);
}

function strike(context: AudioContext, { hertz, volume, after, lasts }: Tone): void {
  const start = context.currentTime + after;
  const wave = new OscillatorNode(context, { frequency: hertz });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.002)
    .exponentialRampToValueAtTime(0.0001, start + lasts);
  wave.connect(envelope).connect(context.destination);
  wave.start(start);
  wave.stop(start + lasts);
  ringing++;
  wave.onended = () => {
    envelope.disconnect();
    // A running context keeps the audio device and its thread awake, even in silence.
    if (--ringing === 0) void context.suspend();
  };
}

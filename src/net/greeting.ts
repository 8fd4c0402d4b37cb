import { EXTENSION, type Frame, makeFrame } from './frame';

export const PROTOCOL_VERSION = 1;

const MAGIC = Buffer.from('VSCODE-GOMOKU\0');

/** Which side must update. */
export const MISMATCHES = ['they-are-older', 'they-are-newer'] as const;
export type Mismatch = (typeof MISMATCHES)[number];

/** FiveChess ignores this frame. Another extension answers with its own. */
export function makeGreeting(version: number = PROTOCOL_VERSION): Buffer {
  const payload = Buffer.concat([MAGIC], MAGIC.length + 2);
  payload.writeUInt16LE(version, MAGIC.length);
  return makeFrame(EXTENSION, { payload });
}

/** The protocol version that the frame names, if it is a greeting. */
export function parseGreeting({ type, payload }: Frame): number | undefined {
  const greets = type === EXTENSION && payload.subarray(0, MAGIC.length).equals(MAGIC);
  return greets ? payload.readUInt16LE(MAGIC.length) : undefined;
}

export function mismatchWith(version: number): Mismatch | undefined {
  if (version === PROTOCOL_VERSION) return undefined;
  return version < PROTOCOL_VERSION ? 'they-are-older' : 'they-are-newer';
}

/** As much of a socket as a link needs, so that tests can join two links in memory. */
export interface Wire {
  readonly writableLength: number;
  on(event: 'data', listener: (chunk: Buffer) => void): unknown;
  on(event: 'close', listener: () => void): unknown;
  write(bytes: Buffer): unknown;
  pause(): unknown;
  resume(): unknown;
  end(): unknown;
  destroy(): unknown;
}

/** A peer that lets more than this pile up is not reading. */
export const MAX_QUEUED_BYTES = 16 * 1024 * 1024;

const LINGER_MS = 1000;

/** Lets the last bytes out, but does not wait long for a peer that is no longer there. */
export function hangUp(wire: Wire): void {
  const timer = setTimeout(() => wire.destroy(), LINGER_MS);
  wire.on('close', () => clearTimeout(timer));
  wire.end();
}

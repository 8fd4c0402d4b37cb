import type { Socket } from 'node:net';
import { connect, type SecureContext, TLSSocket } from 'node:tls';
import { FRAME_BYTES } from './frame';

/** How long a peer may take over any one step before it is seated. */
export const HANDSHAKE_MS = 5000;

/** An encrypted socket, and the fingerprint of the certificate at its other end. */
export interface Secured {
  readonly socket: TLSSocket;
  readonly identity: string;
}

/** A socket's error is always followed by `close`, which is what everything here listens for. */
export function ignoreErrors(socket: Socket): void {
  socket.on('error', () => socket.destroy());
}

/**
 * The bytes of one frame, or undefined if the socket closed first. Whatever came after them stays
 * in the paused socket, since it may be the start of TLS. A frame that stalls closes the socket.
 */
export function nextFrame(
  socket: Socket,
  { signal, onStart }: { signal?: AbortSignal; onStart?: () => void } = {},
): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    let bytes: Buffer = Buffer.alloc(0);
    let stall: NodeJS.Timeout | undefined;
    const finish = (frame?: Buffer): void => {
      clearTimeout(stall);
      signal?.removeEventListener('abort', giveUp);
      socket.pause().off('data', collect).off('close', giveUp);
      const rest = bytes.subarray(frame?.length ?? 0);
      if (rest.length > 0 && !socket.destroyed) socket.unshift(rest);
      resolve(frame);
    };
    const giveUp = (): void => finish();
    const collect = (chunk: Buffer): void => {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length >= FRAME_BYTES) return finish(bytes.subarray(0, FRAME_BYTES));
      stall ??= setTimeout(() => socket.destroy(), HANDSHAKE_MS);
      onStart?.();
    };
    if (socket.destroyed) return resolve(undefined);
    signal?.addEventListener('abort', giveUp);
    socket.on('data', collect).on('close', giveUp).resume();
  });
}

export function secureAsHost(
  raw: Socket,
  secureContext: SecureContext,
): Promise<Secured | undefined> {
  const options = { isServer: true, secureContext, requestCert: true, rejectUnauthorized: false };
  return secured(new TLSSocket(raw, options), 'secure');
}

export function secureAsGuest(
  raw: Socket,
  secureContext: SecureContext,
): Promise<Secured | undefined> {
  return secured(
    connect({ socket: raw, secureContext, rejectUnauthorized: false }),
    'secureConnect',
  );
}

/** No authority vouches for a player: the certificate is the identity, so a peer must have one. */
function secured(socket: TLSSocket, event: string): Promise<Secured | undefined> {
  return new Promise((resolve) => {
    const deadline = setTimeout(() => socket.destroy(), HANDSHAKE_MS);
    const finish = (result?: Secured): void => {
      clearTimeout(deadline);
      resolve(result);
    };
    ignoreErrors(socket);
    socket.once('close', () => finish());
    socket.once(event, () => {
      const identity = socket.getPeerX509Certificate()?.fingerprint256;
      if (identity) finish({ socket, identity });
      else socket.destroy();
    });
  });
}

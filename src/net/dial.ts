import { connect, type Socket } from 'node:net';
import type { SecureContext } from 'node:tls';
import { DEFAULT_SIZE, isOnBoard } from '../game/point';
import { fail, ok, type Result } from '../game/result';
import type { Address } from './address';
import { DRAW_OFFER, type Frame, MOVE, parseFrame } from './frame';
import { makeGreeting, type Mismatch, mismatchWith, parseGreeting } from './greeting';
import { HANDSHAKE_MS, nextFrame, type Secured, secureAsGuest } from './handshake';

const CONNECT_MS = 5000;

export type DialFailure = {
  readonly cause: 'refused' | 'unknown-name' | 'timeout' | 'unreachable' | 'cancelled' | 'other';
  /** The system's own word for it, for the log. */
  readonly code?: string;
};

export type GreetFailure = Mismatch | 'not-gomoku' | 'hung-up' | 'not-secured';

export type Answer =
  | ({ readonly kind: 'extension' } & Secured)
  | { readonly kind: 'fivechess'; readonly socket: Socket };

const CAUSES: Readonly<Record<string, DialFailure['cause'] | undefined>> = {
  ECONNREFUSED: 'refused',
  ENOTFOUND: 'unknown-name',
  EAI_AGAIN: 'unknown-name',
  EAI_FAIL: 'unknown-name',
  ETIMEDOUT: 'timeout',
  EHOSTUNREACH: 'unreachable',
  ENETUNREACH: 'unreachable',
  EHOSTDOWN: 'unreachable',
};

export function dial(address: Address, signal: AbortSignal): Promise<Result<Socket, DialFailure>> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(fail({ cause: 'cancelled' }));
    const socket = connect({
      ...address,
      noDelay: true,
      keepAlive: true,
      keepAliveInitialDelay: 10_000,
    });
    const finish = (result: Result<Socket, DialFailure>): void => {
      clearTimeout(deadline);
      signal.removeEventListener('abort', cancel);
      if (!result.ok) socket.destroy();
      resolve(result);
    };
    const cancel = (): void => finish(fail({ cause: 'cancelled' }));
    const deadline = setTimeout(() => finish(fail({ cause: 'timeout' })), CONNECT_MS);
    signal.addEventListener('abort', cancel);
    socket.once('connect', () => finish(ok(socket)));
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      finish(fail({ cause: CAUSES[code ?? ''] ?? 'other', code })),
    );
  });
}

/**
 * Finds out who answered. FiveChess says nothing until its user moves, so where it may be
 * FiveChess the wait has no end; destroy the socket to cancel it.
 */
export async function greet(
  socket: Socket,
  secureContext: SecureContext,
  expecting: 'extension' | 'either',
): Promise<Result<Answer, GreetFailure>> {
  const deadline =
    expecting === 'extension' ? setTimeout(() => socket.destroy(), HANDSHAKE_MS) : undefined;
  socket.write(makeGreeting());
  const bytes = await nextFrame(socket);
  clearTimeout(deadline);
  if (!bytes) return fail(socket.bytesRead > 0 ? 'not-gomoku' : 'hung-up');

  const frame = parseFrame(bytes);
  if (expecting === 'either' && opensFiveChess(frame)) {
    socket.unshift(bytes);
    return ok({ kind: 'fivechess', socket });
  }
  const version = parseGreeting(frame);
  const failure = version === undefined ? 'not-gomoku' : mismatchWith(version);
  if (failure) {
    socket.destroy();
    return fail(failure);
  }
  const secured = await secureAsGuest(socket, secureContext);
  return secured ? ok({ kind: 'extension', ...secured }) : fail('not-secured');
}

function opensFiveChess({ type, point, colour }: Frame): boolean {
  if (type === DRAW_OFFER) return true;
  return type === MOVE && colour === 'black' && isOnBoard(point, DEFAULT_SIZE);
}

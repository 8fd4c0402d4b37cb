import { createServer, type Server } from 'node:net';
import { fail, ok, type Result } from '../game/result';
import { MAX_HOST_PORT } from './address';

export type ListenFailure = 'port-taken' | 'port-denied' | 'no-such-address';

const FIRST_UNPRIVILEGED_PORT = 1024;
/** Windows reserves ports in runs of a hundred, often several in a row. */
const PORTS_TO_TRY = 1000;

/** Without a host, it listens on every interface. */
export function listen(port: number, host?: string): Promise<Result<Server, ListenFailure>> {
  return new Promise((resolve) => {
    const server = createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: 10_000 });
    server.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (code === 'EADDRINUSE') resolve(fail('port-taken'));
      else resolve(fail(code === 'EACCES' ? 'port-denied' : 'no-such-address'));
    });
    server.listen({ port, host }, () => resolve(ok(server)));
  });
}

export function portOf(server: Server): number {
  return (server.address() as { port: number }).port;
}

/** Found by binding, never by connecting: FiveChess would take a probe for its opponent. */
export async function nextFreePort(after: number, host?: string): Promise<number | undefined> {
  let port = after;
  for (let tries = 0; tries < PORTS_TO_TRY; tries++) {
    port =
      port < MAX_HOST_PORT ? Math.max(port + 1, FIRST_UNPRIVILEGED_PORT) : FIRST_UNPRIVILEGED_PORT;
    const server = await listen(port, host);
    if (server.ok) return new Promise((resolve) => server.value.close(() => resolve(port)));
    if (server.error === 'no-such-address') break;
  }
  return undefined;
}

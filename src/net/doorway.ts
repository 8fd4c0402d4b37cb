import type { Server, Socket } from 'node:net';
import type { SecureContext } from 'node:tls';
import { Crowd } from './crowd';
import { DRAW_OFFER, parseFrame } from './frame';
import { makeGreeting, type Mismatch, mismatchWith, parseGreeting } from './greeting';
import { HANDSHAKE_MS, ignoreErrors, nextFrame, secureAsHost } from './handshake';
import { Link } from './link';
import type { MessageOf } from './message';
import { hangUp } from './wire';

const MAX_UNSEATED = 64;
/** An extension greets at once. FiveChess says nothing until it moves. */
const SILENT_MS = 1000;

/** An extension that has greeted, shown its certificate and said hello. */
export interface NamedVisitor {
  readonly kind: 'named';
  readonly from: string;
  /** The port that it came in by. */
  readonly port: number;
  readonly identity: string;
  readonly hello: MessageOf<'hello'>;
  readonly link: Link;
}

/** A connection that has kept quiet, as FiveChess does. */
export interface SilentVisitor {
  readonly kind: 'silent';
  readonly from: string;
  /** Takes the socket out of the doorway, with any draw offer that it sent still unread. */
  take(): Socket;
}

/** Whoever is told of a visitor answers for closing it. */
export interface Porter {
  named(visitor: NamedVisitor): void;
  /** It may be told of one visitor twice. Without it, silent connections are dropped. */
  silent?(visitor: SilentVisitor): void;
  /** A silent visitor hung up, or spoke after all. */
  withdrawn?(visitor: SilentVisitor): void;
  mismatched?(mismatch: Mismatch): void;
}

interface Caller {
  readonly from: string;
  readonly socket: Socket;
}

/** Takes connections through greeting, TLS and hello, and keeps what strangers can cost bounded. */
export class Doorway {
  private readonly servers: Server[] = [];
  private readonly unseated = new Crowd<Caller>(MAX_UNSEATED);

  constructor(
    private readonly secureContext: SecureContext,
    public porter: Porter,
  ) {}

  serve(server: Server): void {
    this.servers.push(server);
    server.on('connection', (socket) => void this.receive(socket));
  }

  /** Frees the ports at once. Visitors that were handed over stay open. */
  close(): void {
    for (const server of this.servers.splice(0)) server.close();
    for (const { socket } of this.unseated) socket.destroy();
  }

  private async receive(socket: Socket): Promise<void> {
    const caller = { socket, from: (socket.remoteAddress ?? '').replace(/^::ffff:/, '') };
    ignoreErrors(socket);
    socket.once('close', () => this.unseated.delete(caller));
    this.unseated.add(caller)?.socket.destroy();

    const version = await this.awaitGreeting(caller);
    if (version === undefined) return;
    socket.write(makeGreeting());
    const mismatch = mismatchWith(version);
    if (!mismatch) return this.awaitHello(caller);
    hangUp(socket);
    this.porter.mismatched?.(mismatch);
  }

  /** Until a greeting comes, the caller may be FiveChess, and is shown as such after a second. */
  private async awaitGreeting(caller: Caller): Promise<number | undefined> {
    const { socket, from } = caller;
    const taken = new AbortController();
    let drawOffer: Buffer | undefined;
    const visitor: SilentVisitor = {
      kind: 'silent',
      from,
      take: () => {
        taken.abort();
        this.unseated.delete(caller);
        if (drawOffer) socket.unshift(drawOffer);
        return socket;
      },
    };
    let timer: NodeJS.Timeout | undefined;
    const withdraw = (): void => {
      clearTimeout(timer);
      this.porter.withdrawn?.(visitor);
    };
    const keepQuiet = (): Promise<Buffer | undefined> => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (this.porter.silent) this.porter.silent(visitor);
        else timer = setTimeout(() => socket.destroy(), HANDSHAKE_MS);
      }, SILENT_MS);
      return nextFrame(socket, { signal: taken.signal, onStart: withdraw });
    };

    let bytes = await keepQuiet();
    // FiveChess may offer a draw before it is seated. It then waits for the answer.
    if (bytes && parseFrame(bytes).type === DRAW_OFFER) {
      drawOffer = bytes;
      bytes = await keepQuiet();
    }
    withdraw();
    const version = bytes && parseGreeting(parseFrame(bytes));
    if (version === undefined && !taken.signal.aborted) socket.destroy();
    return version;
  }

  private async awaitHello(caller: Caller): Promise<void> {
    const port = caller.socket.localPort ?? 0;
    const secured = await secureAsHost(caller.socket, this.secureContext);
    if (!secured) return;
    const { identity, socket } = secured;
    const deadline = setTimeout(() => socket.destroy(), HANDSHAKE_MS);
    const link: Link = new Link(socket, {
      message: (hello) => {
        clearTimeout(deadline);
        if (hello.type !== 'hello') return link.close();
        this.unseated.delete(caller);
        this.porter.named({ kind: 'named', from: caller.from, port, identity, hello, link });
      },
      lost: () => clearTimeout(deadline),
    });
  }
}

import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import type { Terms } from '../game/terms';
import { type Address, makeAddress } from '../net/address';
import { greet, type GreetFailure } from '../net/dial';
import { Link } from '../net/link';
import type { Message, MessageOf } from '../net/message';
import type { Online } from './surroundings';

export type JoinFailure = GreetFailure | MessageOf<'turned-away'>['reason'];

interface JoiningEvents {
  change: [];
  welcomed: [link: Link, welcome: MessageOf<'welcome'>, identity: string];
  fivechess: [];
}

/** A guest who has connected, and waits to be seated. */
export class Joining extends EventEmitter<JoiningEvents> {
  readonly kind = 'joining';
  /** Known once an extension has answered. */
  host?: { readonly name: string; readonly terms: Terms };
  failure?: JoinFailure;
  private link?: Link;

  /** A host that was found by discovery is an extension, so its link never falls back to FiveChess's. */
  constructor(
    private readonly around: Online,
    private readonly socket: Socket,
    readonly address: Address,
    readonly expecting: 'extension' | 'either',
  ) {
    super();
    void this.ask();
  }

  close(): void {
    this.removeAllListeners();
    if (this.link) this.link.close();
    else this.socket.destroy();
  }

  private async ask(): Promise<void> {
    const answer = await greet(this.socket, this.around.identity, this.expecting);
    if (!answer.ok) return this.fail(answer.error);
    if (answer.value.kind === 'fivechess') return void this.emit('fivechess');
    const { socket, identity } = answer.value;
    const link: Link = new Link(socket, {
      message: (message) => this.receive(message, link, identity),
      lost: (loss) => this.fail(loss === 'unreadable' ? 'not-gomoku' : 'hung-up'),
    });
    this.link = link;
    link.send({ type: 'hello', name: this.around.playerName() });
  }

  private receive(message: Message, link: Link, identity: string): void {
    if (message.type === 'welcome') {
      this.emit('welcomed', link, message, identity);
    } else if (message.type === 'waiting' && !this.host) {
      this.host = message;
      this.emit('change');
    } else if (message.type !== 'heartbeat') {
      this.fail(message.type === 'turned-away' ? message.reason : 'not-gomoku');
    }
  }

  private fail(failure: JoinFailure): void {
    this.around.log(`Not seated at ${makeAddress(this.address)}: ${failure}`);
    this.failure = failure;
    this.link?.close();
    this.emit('change');
  }
}

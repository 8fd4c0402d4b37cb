import { EventEmitter } from 'node:events';
import type { Server } from 'node:net';
import type { Terms } from '../game/terms';
import { Crowd } from '../net/crowd';
import type { Found } from '../net/discovery';
import { Doorway, type NamedVisitor, type Porter, type SilentVisitor } from '../net/doorway';
import type { Mismatch } from '../net/greeting';
import { portOf } from '../net/listen';
import { advertise, browse, type Stop } from './lan';
import { type Online, remember } from './surroundings';

const MAX_NAMED_REQUESTS = 8;
const LONELY_MS = 20_000;
/** Whoever is declined this often is turned away unasked, until the host waits anew. */
const MAX_DECLINES = 3;

export interface Request {
  readonly id: number;
  readonly from: string;
  readonly visitor: NamedVisitor | SilentVisitor;
  readonly playedBefore: boolean;
}

interface LobbyEvents {
  change: [];
  /** The lobby is done. The visitor's link, and the doorway, are the listener's to close. */
  accepted: [visitor: NamedVisitor | SilentVisitor, doorway: Doorway];
}

/** A host waiting for a guest. Nobody is seated by connecting. */
export class Lobby extends EventEmitter<LobbyEvents> implements Porter {
  readonly kind = 'lobby';
  readonly id: string = crypto.randomUUID();
  readonly port: number;
  /** Other tables that wait on the LAN. */
  others: readonly Found[] = [];
  /** Nobody has come for a while. */
  lonely = false;
  mismatch?: Mismatch;
  private readonly doorway: Doorway;
  private readonly namedRequests = new Crowd<Request>(MAX_NAMED_REQUESTS);
  private readonly silentRequests = new Map<SilentVisitor, Request>();
  private readonly declines = new Map<string, number>();
  private readonly stops: Stop[];
  private requests = 0;

  constructor(
    private readonly around: Online,
    server: Server,
    readonly terms: Terms,
  ) {
    super();
    this.port = portOf(server);
    this.doorway = new Doorway(around.identity, this);
    this.doorway.serve(server);
    const { id } = this;
    const timer = setTimeout(() => this.update({ lonely: true }), LONELY_MS);
    this.stops = [
      () => clearTimeout(timer),
      advertise(around, { id, port: this.port, notice: { name: around.playerName(), terms } }),
      browse(around, (found) => this.update({ others: found.filter((other) => other.id !== id) })),
    ];
  }

  /** One is shown at a time, and named guests come first. */
  get request(): Request | undefined {
    return this.everyRequest().at(0);
  }

  answer(id: number, answer: 'accept' | 'always' | 'decline'): void {
    const request = this.everyRequest().find((other) => other.id === id);
    if (!request) return;
    const { visitor } = request;
    if (answer === 'always' && visitor.kind === 'named') {
      remember(this.around, {
        identity: visitor.identity,
        name: visitor.hello.name,
        alwaysAccept: true,
      });
    }
    if (answer !== 'decline') return this.accept(request);
    const key = keyOf(visitor);
    this.declines.set(key, (this.declines.get(key) ?? 0) + 1);
    for (const same of this.everyRequest().filter((other) => keyOf(other.visitor) === key)) {
      this.turnAway(same, 'declined');
    }
    this.emit('change');
  }

  close(): void {
    this.stopWaiting('ended');
    this.doorway.close();
  }

  named(visitor: NamedVisitor): void {
    const { link, hello, identity, from } = visitor;
    if (hello.match) return turnAwayFromOtherMatch(this.around, visitor, hello.match);
    const colleague = this.around.colleagues.find(identity);
    const request = { id: ++this.requests, from, visitor, playedBefore: colleague !== undefined };
    if (colleague?.alwaysAccept) return this.accept(request);
    if (this.isUnwelcome(visitor)) return this.turnAway(request, 'declined');
    const leave = (): void => {
      this.turnAway(request, 'declined');
      this.emit('change');
    };
    link.listener = { lost: leave, message: ({ type }) => type !== 'heartbeat' && leave() };
    link.send({ type: 'waiting', name: this.around.playerName(), terms: this.terms });
    const crowdedOut = this.namedRequests.add(request);
    if (crowdedOut) this.turnAway(crowdedOut, 'full');
    this.emit('change');
  }

  silent(visitor: SilentVisitor): void {
    const request = { id: ++this.requests, from: visitor.from, visitor, playedBefore: false };
    if (this.isUnwelcome(visitor)) return this.turnAway(request, 'declined');
    if (!this.silentRequests.has(visitor)) this.silentRequests.set(visitor, request);
    this.emit('change');
  }

  withdrawn(visitor: SilentVisitor): void {
    if (this.silentRequests.delete(visitor)) this.emit('change');
  }

  mismatched(mismatch: Mismatch): void {
    if (mismatch !== this.mismatch) this.update({ mismatch });
  }

  private everyRequest(): Request[] {
    return [...this.namedRequests, ...this.silentRequests.values()];
  }

  private isUnwelcome(visitor: Request['visitor']): boolean {
    return (this.declines.get(keyOf(visitor)) ?? 0) >= MAX_DECLINES;
  }

  private accept(request: Request): void {
    this.forget(request);
    this.stopWaiting('full');
    this.emit('accepted', request.visitor, this.doorway);
  }

  private stopWaiting(reason: 'full' | 'ended'): void {
    for (const stop of this.stops) stop();
    for (const request of this.everyRequest()) this.turnAway(request, reason);
  }

  private turnAway(request: Request, reason: 'declined' | 'full' | 'ended'): void {
    const { visitor } = request;
    this.forget(request);
    if (visitor.kind === 'named') visitor.link.close({ type: 'turned-away', reason });
    else visitor.take().destroy();
  }

  private forget(request: Request): void {
    this.namedRequests.delete(request);
    if (request.visitor.kind === 'silent') this.silentRequests.delete(request.visitor);
  }

  private update(fields: Partial<Pick<Lobby, 'others' | 'lonely' | 'mismatch'>>): void {
    Object.assign(this, fields);
    this.emit('change');
  }
}

/** A match whose journal is still here has not ended: its host may yet take it up in any window. */
export function turnAwayFromOtherMatch(
  around: Online,
  { link }: NamedVisitor,
  match: string,
): void {
  link.close({ type: 'turned-away', reason: around.journals.hosts(match) ? 'full' : 'ended' });
}

function keyOf(visitor: Request['visitor']): string {
  return visitor.kind === 'named' ? visitor.identity : visitor.from;
}

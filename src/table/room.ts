import { EventEmitter } from 'node:events';
import type { Server, Socket } from 'node:net';
import type { SecureContext } from 'node:tls';
import type { Level } from '../engine/computer';
import type { Seat } from '../game/event';
import { DEFAULT_TERMS, type Terms } from '../game/terms';
import type { Address } from '../net/address';
import type { Doorway, NamedVisitor } from '../net/doorway';
import type { Opponent, Seating } from '../store/journal-format';
import type { Claim, Ticket } from '../store/journals';
import { seatComputer } from './computer-seat';
import { seatFiveChess } from './fivechess-seat';
import { watchFlags } from './flag-timer';
import { GuestTable } from './guest-table';
import { HostTable } from './host-table';
import { Hosting } from './hosting';
import { Joining } from './joining';
import { keep } from './keeper';
import { Lobby } from './lobby';
import { Redialling } from './redialling';
import { type Online, remember, type Surroundings } from './surroundings';
import type { Origin } from './synced-link';
import type { Table } from './table';
import { endsMatch } from './trouble';

export type Stage = Lobby | Joining | Table;

/** A window's one game: it leads from waiting to a table, and gives each table its opponent. */
export class Room extends EventEmitter<{ change: [] }> {
  stage?: Stage;
  private claimed?: Ticket;
  private redialling?: Redialling;

  constructor(private readonly around: Surroundings) {
    super();
  }

  get table(): Table | undefined {
    return this.stage?.kind === 'table' ? this.stage : undefined;
  }

  /** Names the match that this window should take up again after a reload. */
  get ticket(): Ticket | undefined {
    const { table } = this;
    return table && !table.ending ? this.claimed : undefined;
  }

  /** The port that this window is listening on. */
  get port(): number | undefined {
    if (this.stage?.kind === 'lobby') return this.stage.port;
    const opponent = this.table?.ending ? undefined : this.table?.seating.opponent;
    return opponent?.kind === 'guest' ? opponent.port : undefined;
  }

  playShared(terms: Terms): void {
    this.seatLocal(this.start(terms, 'first', { kind: 'shared' }));
  }

  playComputer(terms: Terms, seat: Seat, level: Level | 'program'): void {
    this.seatLocal(this.start(terms, seat, { kind: 'computer', level }));
  }

  host(identity: SecureContext, server: Server, terms: Terms): void {
    const online = { ...this.around, identity };
    const lobby = new Lobby(online, server, terms);
    lobby.on('accepted', (visitor, doorway) => {
      this.handOver();
      if (visitor.kind === 'named') return this.seatGuest(online, terms, visitor, doorway);
      this.seatFiveChess(visitor.take(), visitor.from, 'first', terms.drawConcedes);
      doorway.close();
    });
    this.enter(lobby);
  }

  join(
    identity: SecureContext,
    socket: Socket,
    address: Address,
    expecting: Joining['expecting'],
  ): void {
    const online = { ...this.around, identity };
    const joining = new Joining(online, socket, address, expecting);
    joining.on('fivechess', () => {
      this.handOver();
      this.seatFiveChess(socket, address.host, 'second', false);
    });
    joining.on('welcomed', (link, { match, terms, name }, hostIdentity) => {
      this.handOver();
      const host = { kind: 'host', name, identity: hostIdentity, ...address } as const;
      remember(online, host);
      this.follow(online, this.start(terms, 'second', host, match), host, 'new').attach(link);
    });
    this.enter(joining);
  }

  /** Takes up a match from its journal. One between two extensions cannot be without the user's key. */
  async resume(
    claim: Claim,
    loadIdentity: () => Promise<SecureContext | undefined>,
  ): Promise<boolean> {
    const { opponent } = claim.saved.seating;
    if (opponent.kind === 'guest' || opponent.kind === 'host') {
      const identity = await loadIdentity();
      if (!identity) {
        claim.journal.close();
        return false;
      }
      const online = { ...this.around, identity };
      if (opponent.kind === 'host') this.follow(online, claim, opponent, 'journal').seek();
      else new Hosting(online, this.order(claim), opponent);
    } else if (opponent.kind === 'fivechess') {
      this.order(claim).close('fivechess-gone');
    } else {
      // The user may not be looking, so the clock waits for the next move.
      this.seatLocal(claim).stopwatch.stop();
    }
    return true;
  }

  /** Dials a lost host now, and from now on also where the user says that it has moved to. */
  redial(address?: Address): void {
    this.redialling?.dialNow(address);
  }

  /** Ends the match, and tells the opponent. */
  exit(): void {
    this.leave('exit');
    this.emit('change');
  }

  /** Lets go of sockets and files without a goodbye, as a window that reloads must. */
  suspend(): void {
    this.leave('suspended');
  }

  /** Forgets a lobby or a wait without closing it, since its sockets now belong to the table. */
  private handOver(): void {
    this.stage = undefined;
  }

  private leave(ending: 'exit' | 'suspended'): void {
    const { stage } = this;
    this.stage = this.redialling = undefined;
    stage?.close(ending);
  }

  private enter(stage: Stage): void {
    this.leave('exit');
    this.stage = stage;
    (stage as EventEmitter<{ change: [] }>).on('change', () => {
      if (this.stage === stage) this.emit('change');
    });
    this.emit('change');
  }

  private open<T extends Table>(table: T, claim: Claim): T {
    this.claimed = claim.ticket;
    table.on('close', (ending) => {
      this.around.log(`The match ${endsMatch(ending) ? 'ended' : 'was put aside'}: ${ending}`);
    });
    keep(table, claim, this.around.history, this.around.nameOf);
    this.enter(table);
    return table;
  }

  private order(claim: Claim): HostTable {
    return this.open(new HostTable(claim.saved, claim.journal), claim);
  }

  private follow(
    online: Online,
    claim: Claim,
    host: Extract<Opponent, { kind: 'host' }>,
    origin: Origin,
  ): Redialling {
    const table = this.open(new GuestTable(claim.saved, claim.journal, origin), claim);
    return (this.redialling = new Redialling(online, table, host));
  }

  private start(
    terms: Terms,
    seat: Seat,
    opponent: Opponent,
    match: string = crypto.randomUUID(),
  ): Claim {
    const seating: Seating = { match, terms, seat, name: this.around.playerName(), opponent };
    return this.around.journals.start(seating);
  }

  private seatLocal(claim: Claim): HostTable {
    const table = this.order(claim);
    const { opponent } = table.seating;
    const { computer, program } = this.around;
    if (opponent.kind === 'computer') {
      seatComputer(table, computer, () =>
        opponent.level === 'program' ? program() : opponent.level,
      );
    }
    table.resume();
    watchFlags(table);
    return table;
  }

  private seatGuest(online: Online, terms: Terms, visitor: NamedVisitor, doorway: Doorway): void {
    const { identity, hello, port } = visitor;
    const guest = { kind: 'guest', name: hello.name, identity, port } as const;
    remember(online, guest);
    const table = this.order(this.start(terms, 'first', guest));
    new Hosting(online, table, guest, { doorway, visitor });
  }

  private seatFiveChess(socket: Socket, from: string, seat: Seat, drawConcedes: boolean): void {
    const claim = this.start({ ...DEFAULT_TERMS, drawConcedes }, seat, { kind: 'fivechess', from });
    seatFiveChess(this.order(claim), socket);
  }
}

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
import type { Online, Surroundings } from './surroundings';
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
    return table && (!table.ending || table.ending === 'suspended') ? this.claimed : undefined;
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
      this.stage = undefined;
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
      this.stage = undefined;
      this.seatFiveChess(socket, address.host, 'second', false);
    });
    joining.on('welcomed', (link, { match, terms, name }, hostIdentity) => {
      this.stage = undefined;
      const host = { kind: 'host', name, identity: hostIdentity, ...address } as const;
      this.meet(host);
      this.follow(online, this.start(terms, 'second', host, match), host, (way) =>
        way.attach(link),
      );
    });
    this.enter(joining);
  }

  /** Takes up a match from its journal. Only one between two extensions asks for `identity`. */
  resume(claim: Claim, identity: SecureContext | undefined): void {
    const { opponent } = claim.saved.seating;
    if (opponent.kind === 'shared' || opponent.kind === 'computer') return this.seatLocal(claim);
    const online = identity && { ...this.around, identity };
    if (online && opponent.kind === 'host') {
      return this.follow(online, claim, opponent, (way) => way.seek());
    }
    const table = new HostTable(claim.saved, claim.journal);
    if (online && opponent.kind === 'guest') new Hosting(online, table, opponent);
    this.open(table, claim);
    if (opponent.kind === 'fivechess') table.close('fivechess-gone');
  }

  /** Where the user says that a lost host has moved to. */
  tryAddress(address: Address): void {
    this.redialling?.tryAddress(address);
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

  private open(table: Table, claim: Claim): void {
    this.claimed = claim.ticket;
    table.on('close', (ending) => {
      this.around.log(`The match ${endsMatch(ending) ? 'ended' : 'was put aside'}: ${ending}`);
    });
    keep(table, claim, this.around.history, this.around.nameOf);
    this.enter(table);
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

  private seatLocal(claim: Claim): void {
    const table = new HostTable(claim.saved, claim.journal);
    const { opponent } = table.seating;
    const { computer, program } = this.around;
    if (opponent.kind === 'computer') {
      seatComputer(table, computer, () =>
        opponent.level === 'program' ? program() : opponent.level,
      );
    }
    table.resume();
    watchFlags(table);
    this.open(table, claim);
  }

  private seatGuest(online: Online, terms: Terms, visitor: NamedVisitor, doorway: Doorway): void {
    const { identity, hello, port } = visitor;
    const guest = { kind: 'guest', name: hello.name, identity, port } as const;
    this.meet(guest);
    const claim = this.start(terms, 'first', guest);
    const table = new HostTable(claim.saved, claim.journal);
    this.open(table, claim);
    new Hosting(online, table, guest, { doorway, visitor });
  }

  private seatFiveChess(socket: Socket, from: string, seat: Seat, drawConcedes: boolean): void {
    const claim = this.start({ ...DEFAULT_TERMS, drawConcedes }, seat, { kind: 'fivechess', from });
    const table = new HostTable(claim.saved, claim.journal);
    seatFiveChess(table, socket);
    this.open(table, claim);
  }

  private follow(
    online: Online,
    claim: Claim,
    host: Extract<Opponent, { kind: 'host' }>,
    connect: (way: Redialling) => void,
  ): void {
    const table = new GuestTable(claim.saved, claim.journal);
    this.open(table, claim);
    this.redialling = new Redialling(online, table, host);
    connect(this.redialling);
  }

  private meet({ identity, name }: { identity: string; name: string }): void {
    const { colleagues, log } = this.around;
    try {
      colleagues.save({ alwaysAccept: false, ...colleagues.find(identity), identity, name });
    } catch (error) {
      log(`Could not remember a colleague: ${String(error)}`);
    }
  }
}

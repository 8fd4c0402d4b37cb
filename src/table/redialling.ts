import { setMaxListeners } from 'node:events';
import { type Address, makeAddress } from '../net/address';
import { dial, greet } from '../net/dial';
import { MISMATCHES } from '../net/greeting';
import { HANDSHAKE_MS } from '../net/handshake';
import { Link } from '../net/link';
import type { Wire } from '../net/wire';
import type { Opponent } from '../store/journal-format';
import type { GuestTable } from './guest-table';
import { browse, type Stop } from './lan';
import { Pace } from './pace';
import type { Online } from './surroundings';

const EAGER_MS = 1000;
const EAGER_FOR_MS = 10 * 60_000;
const PATIENT_MS = 30_000;
/** Each round of dialling keeps discovery open this long, so patient rounds leave the LAN quiet. */
const BROWSE_MS = 3000;
/** Anyone can advertise a match's id, so only a few such addresses are tried. */
const MAX_FOUND = 8;

type Host = Extract<Opponent, { kind: 'host' }>;

/** Seeks a lost host until Exit: where it last was, where discovery sees it, and where the user says. */
export class Redialling {
  /** Aborted while there is a link. */
  private seeking = new AbortController();
  private lostAt = 0;
  private timer?: NodeJS.Timeout;
  private browsing?: { readonly stop: Stop; readonly timer: NodeJS.Timeout };
  private found: readonly Address[] = [];
  private typed?: Address;
  /** Attempts overlap, so that none waits out TCP's back-off, but only one at a time asks for the seat. */
  private asking?: Link;
  private readonly quickRedials = new Pace(3, EAGER_MS);
  private readonly logged = new Set<string>();

  constructor(
    private readonly around: Online,
    private readonly table: GuestTable,
    private host: Host,
  ) {
    table.on('close', () => this.stop());
  }

  seek(): void {
    this.seeking = new AbortController();
    setMaxListeners(Infinity, this.seeking.signal);
    this.logged.clear();
    this.lostAt = performance.now();
    this.dialAll();
  }

  /** Gives the table a link on which the host has just said welcome. */
  attach(link: Link): void {
    this.stop();
    this.table.attach(link, (loss) => {
      this.around.log(`Lost the host: the link was ${loss}`);
      // Links that keep breaking at once must not make it spin.
      this.timer = setTimeout(() => this.seek(), this.quickRedials.allows() ? 0 : EAGER_MS);
    });
  }

  dialNow(typed?: Address): void {
    this.typed = typed ?? this.typed;
    this.dialAll();
  }

  private dialAll(): void {
    if (this.seeking.signal.aborted) return;
    const isEager = performance.now() - this.lostAt < EAGER_FOR_MS;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.dialAll(), isEager ? EAGER_MS : PATIENT_MS);
    this.keepBrowsing();
    const { host, port } = this.host;
    const addresses = [{ host, port }, this.typed ?? [], this.found].flat();
    const distinct = new Map(addresses.map((address) => [makeAddress(address), address]));
    for (const address of distinct.values()) void this.attempt(address, this.seeking.signal);
  }

  private keepBrowsing(): void {
    this.browsing?.timer.refresh();
    this.browsing ??= {
      timer: setTimeout(() => this.stopBrowsing(), BROWSE_MS),
      stop: browse(this.around, (found) => {
        const { match } = this.table.seating;
        const ours = found.filter(({ notice }) => 'match' in notice && notice.match === match);
        const known = this.found.map(makeAddress);
        this.found = ours.slice(0, MAX_FOUND).map(({ address }) => address);
        const fresh = this.found.filter((address) => !known.includes(makeAddress(address)));
        for (const address of fresh) void this.attempt(address, this.seeking.signal);
      }),
    };
  }

  private async attempt(address: Address, seeking: AbortSignal): Promise<void> {
    const socket = await dial(address, seeking);
    if (!socket.ok) return this.failed(address, socket.error.code ?? socket.error.cause);
    const drop = (): void => void socket.value.destroy();
    seeking.addEventListener('abort', drop);
    const answer = await greet(socket.value, this.around.identity, 'extension');
    seeking.removeEventListener('abort', drop);
    if (!answer.ok) {
      const mismatch = MISMATCHES.find((known) => known === answer.error);
      if (mismatch && !seeking.aborted) this.table.report({ with: 'version', mismatch });
      return this.failed(address, answer.error);
    }
    const isHost =
      answer.value.kind === 'extension' && answer.value.identity === this.host.identity;
    if (!isHost) this.failed(address, 'somebody else is there');
    if (isHost && !seeking.aborted && !this.asking) this.ask(answer.value.socket, address);
    else answer.value.socket.destroy();
  }

  private ask(socket: Wire, address: Address): void {
    const { name, match } = this.table.seating;
    const deadline = performance.now() + HANDSHAKE_MS;
    const link: Link = new Link(socket, {
      lost: () => (this.asking = undefined),
      message: (message) => {
        if (message.type === 'heartbeat' && performance.now() < deadline) return;
        this.asking = undefined;
        if (message.type === 'welcome') return this.welcomed(link, address);
        link.close();
        const reason = message.type === 'turned-away' ? message.reason : 'no welcome';
        this.failed(address, reason);
        if (reason === 'ended') this.table.close('opponent-left');
      },
    });
    this.asking = link;
    link.send({ type: 'hello', name, match });
  }

  private welcomed(link: Link, address: Address): void {
    this.around.log(`The host is back, at ${makeAddress(address)}`);
    this.host = { ...this.host, ...address };
    this.table.mend('version');
    this.attach(link);
    this.table.reroute(this.host);
  }

  private failed(address: Address, why: string): void {
    const line = `Redialled ${makeAddress(address)}: ${why}`;
    if (why !== 'cancelled' && !this.logged.has(line)) this.around.log(line);
    this.logged.add(line);
  }

  private stop(): void {
    this.seeking.abort();
    clearTimeout(this.timer);
    this.stopBrowsing();
    this.asking?.close();
    this.asking = undefined;
  }

  private stopBrowsing(): void {
    clearTimeout(this.browsing?.timer);
    this.browsing?.stop();
    this.browsing = undefined;
    this.found = [];
  }
}

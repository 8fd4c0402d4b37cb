import { Doorway, type NamedVisitor, type Porter } from '../net/doorway';
import type { Mismatch } from '../net/greeting';
import { listen, nextFreePort } from '../net/listen';
import type { Opponent } from '../store/journal-format';
import { GuestSeat } from './guest-seat';
import type { HostTable } from './host-table';
import { advertise, type Stop } from './lan';
import { turnAwayFromOtherMatch } from './lobby';
import { Pace } from './pace';
import type { Online } from './surroundings';

const RELISTEN_MS = 250;
/** Long enough for a window that has lost the match to notice, and free its port. */
const PATIENCE_MS = 1500;

type Guest = Extract<Opponent, { kind: 'guest' }>;

/** Keeps a seated guest's way back open until Exit, and everybody else out. */
export class Hosting implements Porter {
  private readonly seat: GuestSeat;
  private readonly doorway: Doorway;
  private readonly logPace = new Pace(5, 60_000);
  private stopAdvertising?: Stop;
  private relistening?: NodeJS.Timeout;
  /** The port to tell the guest, once there is one. */
  private port?: number;

  /** A new match brings the lobby's doorway, and its guest. One from a journal must listen anew. */
  constructor(
    private readonly around: Online,
    private readonly table: HostTable,
    private readonly guest: Guest,
    arrival?: { readonly doorway: Doorway; readonly visitor: NamedVisitor },
  ) {
    this.seat = new GuestSeat(table, arrival ? 'new' : 'journal');
    this.doorway = arrival?.doorway ?? new Doorway(around.identity, this);
    this.doorway.porter = this;
    table.on('close', () => {
      clearTimeout(this.relistening);
      this.stopAdvertising?.();
      this.doorway.close();
    });
    if (arrival) this.admit(arrival.visitor);
    else void this.relisten(performance.now() + PATIENCE_MS);
  }

  named(visitor: NamedVisitor): void {
    const { table, around } = this;
    const { hello, identity, link, from } = visitor;
    // A guest who was cut off before the welcome arrived does not know the match's id.
    const missedWelcome = !hello.match && !table.inPlay && table.log.entries.length === 0;
    const isThisMatch = hello.match === table.seating.match || missedWelcome;
    const isGuest = identity === this.guest.identity;
    if (isThisMatch && isGuest) return this.admit(visitor);
    if (this.logPace.allows()) around.log(`Turned ${from} away: the seat is taken`);
    if (hello.match && !isThisMatch) turnAwayFromOtherMatch(around, visitor, hello.match);
    else link.close({ type: 'turned-away', reason: isGuest && !table.inPlay ? 'seated' : 'full' });
  }

  mismatched(mismatch: Mismatch): void {
    if (!this.table.inPlay) this.table.report({ with: 'version', mismatch });
  }

  private admit({ link, port, from }: NamedVisitor): void {
    this.around.log(`The guest is here, from ${from}`);
    clearTimeout(this.relistening);
    this.stopAdvertising?.();
    this.port = port;
    this.table.mend('port');
    this.table.mend('version');
    this.table.reroute({ ...this.guest, port });
    this.seat.attach(link, (loss) => {
      this.around.log(`Lost the guest: the link was ${loss}`);
      this.advertise(port);
    });
  }

  /** It goes on trying for the old port even beside a new one, since the guest redials the old. */
  private async relisten(patientUntil: number): Promise<void> {
    const taken = this.guest.port;
    if (await this.open(taken)) return this.table.mend('port');
    if (this.port === undefined && performance.now() > patientUntil) {
      const free = await nextFreePort(taken, this.around.listenAddress());
      const instead = free && (await this.open(free)) ? free : undefined;
      this.table.report({ with: 'port', taken, instead });
    }
    if (this.table.ending || this.table.inPlay) return;
    this.relistening = setTimeout(() => void this.relisten(patientUntil), RELISTEN_MS);
  }

  private async open(port: number): Promise<boolean> {
    const server = await listen(port, this.around.listenAddress());
    if (!server.ok) return false;
    this.doorway.serve(server.value);
    if (this.table.ending) this.doorway.close();
    else if (!this.table.inPlay) this.advertise(port);
    return true;
  }

  private advertise(port: number): void {
    const notice = { match: this.table.seating.match };
    this.port = port;
    this.stopAdvertising?.();
    this.stopAdvertising = advertise(this.around, { id: crypto.randomUUID(), port, notice });
  }
}

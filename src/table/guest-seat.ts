import { otherSeat } from '../game/event';
import type { Link, Loss } from '../net/link';
import type { Message } from '../net/message';
import type { HostTable } from './host-table';
import { Pace } from './pace';
import { type Origin, SyncedLink } from './synced-link';
import { CHAT_LINES_PER_SPAN, CHAT_SPAN_MS } from './table';

/** Lines that were held up on the way arrive together, so a guest is allowed more than it may send. */
const CHAT_LEEWAY = 3;

/** The seat of a guest across the network, at a host's table. */
export class GuestSeat {
  private link?: SyncedLink;
  /** A journal may have lost its end, which the guest then supplies. A running host loses nothing. */
  private mayBeBehind: boolean;

  constructor(
    private readonly table: HostTable,
    origin: Origin,
  ) {
    this.mayBeBehind = origin === 'journal';
    table.on('entry', (entry) => this.link?.send(entry));
    table.on('close', (ending) => this.link?.close(ending));
  }

  /** Welcomes the guest on this link, in place of any other, which may be half open. */
  attach(link: Link, lost: (loss: Loss) => void): void {
    const { name, terms, match } = this.table.seating;
    const chatPace = new Pace(CHAT_LEEWAY * CHAT_LINES_PER_SPAN, CHAT_SPAN_MS);
    this.link?.close();
    if (this.table.ending) return link.close();
    link.send({ type: 'welcome', name, terms, match });
    this.link = new SyncedLink(this.table, link, {
      believes: () => this.mayBeBehind,
      synced: () => this.synced(),
      message: (message) => this.receive(message, chatPace),
      lost,
    });
  }

  private synced(): void {
    this.mayBeBehind = false;
    this.link?.send({ type: 'clock', ms: this.table.stopwatch.read() });
    this.table.resume();
  }

  private receive(message: Message, chatPace: Pace): boolean {
    const { table } = this;
    const seat = otherSeat(table.seating.seat);
    table.heardAt = performance.now();
    table.checkFlag();
    switch (message.type) {
      case 'action': {
        const refusal = table.submit(seat, { intent: message.intent, answers: message.answers });
        if (refusal) this.link?.send({ type: 'refused', refusal });
        return true;
      }
      case 'chat':
        if (message.seat !== seat) return false;
        if (message.number <= table.log.linesBy[seat]) return true;
        return chatPace.allows() && table.record(message) === undefined;
      default:
        return message.type === 'heartbeat';
    }
  }
}

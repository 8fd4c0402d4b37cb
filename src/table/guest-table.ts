import { isDeepStrictEqual } from 'node:util';
import type { ChatLine } from '../game/chat';
import type { Entry } from '../game/entry';
import type { Action, Intent, Seat } from '../game/event';
import { actionFor, attempt, type Match } from '../game/match';
import type { Link, Loss } from '../net/link';
import type { Message } from '../net/message';
import type { Journal } from '../store/journal';
import type { SavedMatch } from '../store/journal-format';
import { type Origin, SyncedLink } from './synced-link';
import { Table } from './table';
import type { Notice } from './trouble';

/** The table that follows a host, checking each event by the same rules. */
export class GuestTable extends Table {
  private link?: SyncedLink;
  /** What the user has done and said that the host has yet to echo. It outlives a link. */
  private pendingAction?: Action;
  private pendingLines: ChatLine[] = [];
  private mayHaveForgotten: boolean;

  constructor(saved: SavedMatch, journal: Pick<Journal, 'append'>, origin: Origin) {
    super(saved, journal);
    this.mayHaveForgotten = origin === 'journal';
    this.on('entry', (entry) => this.settle(entry));
    this.on('close', (ending) => {
      this.pendingAction = undefined;
      this.link?.close(ending);
    });
  }

  /** The user's own stone is drawn at once, without waiting for the echo. */
  override get match(): Match {
    const { match } = this.log;
    if (this.pendingAction?.intent.kind !== 'move') return match;
    const ahead = attempt(match, this.seating.seat, this.pendingAction);
    return ahead.ok ? ahead.value : match;
  }

  override get chat(): readonly ChatLine[] {
    return this.pendingLines.length > 0 ? [...this.log.chat, ...this.pendingLines] : this.log.chat;
  }

  /** Takes over a link on which the host has just said welcome. */
  attach(link: Link, lost: (loss: Loss) => void): void {
    this.link = new SyncedLink(this, link, {
      believes: (entry) => this.mayHaveForgotten || !this.isForged(entry),
      synced: () => this.synced(),
      message: (message) => this.receive(message),
      lost,
    });
  }

  seatBehind(): Seat {
    return this.seating.seat;
  }

  protected submitForUser(intent: Intent): Notice | undefined {
    const action = actionFor(this.match, intent);
    const tried = attempt(this.match, this.seating.seat, action);
    if (!tried.ok) return tried.error;
    if (this.pendingAction) return 'still-sending';
    this.pendingAction = action;
    this.link?.send({ type: 'action', ...action });
    this.emit('change');
    return undefined;
  }

  protected sayForUser(line: ChatLine): void {
    this.pendingLines.push(line);
    this.link?.send({ type: 'chat', ...line });
    this.emit('change');
  }

  private synced(): void {
    this.mayHaveForgotten = false;
    if (this.pendingAction) this.link?.send({ type: 'action', ...this.pendingAction });
    for (const line of this.pendingLines) this.link?.send({ type: 'chat', ...line });
    this.resume();
  }

  private receive(message: Message): boolean {
    switch (message.type) {
      case 'event':
      case 'chat':
        return !this.isForged(message) && this.record(message) === undefined;
      case 'refused':
        this.pendingAction = undefined;
        this.tell(message.refusal);
        return true;
      case 'clock':
        this.stopwatch.set(message.ms);
        this.emit('change');
        return true;
      default:
        return message.type === 'heartbeat';
    }
  }

  /** A host may let the guest's flag fall, but may not move, resign or speak for it. */
  private isForged(entry: Entry): boolean {
    if (entry.seat !== this.seating.seat) return false;
    if (entry.type === 'chat') return entry.text !== this.pendingLines.at(0)?.text;
    return entry.intent.kind !== 'flag' && !this.isPending(entry);
  }

  private settle(entry: Entry): void {
    if (entry.seat !== this.seating.seat) return;
    if (entry.type === 'chat') {
      this.pendingLines = this.pendingLines.filter(({ number }) => number > entry.number);
    } else if (this.isPending(entry)) {
      this.pendingAction = undefined;
    }
  }

  private isPending({ intent, answers }: Extract<Entry, { type: 'event' }>): boolean {
    return isDeepStrictEqual({ intent, answers }, this.pendingAction);
  }
}

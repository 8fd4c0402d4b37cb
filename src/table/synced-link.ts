import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Entry } from '../game/entry';
import type { Link, LinkListener, Loss } from '../net/link';
import type { Message, MessageOf } from '../net/message';
import type { Table } from './table';
import type { Ending } from './trouble';

/** A table that starts from a journal may have lost its last entries, its own among them. */
export type Origin = 'new' | 'journal';

export interface SyncListener {
  /** Whether this end can have missed such an entry. */
  believes(entry: Entry): boolean;
  /** The two logs are the same. */
  synced(): void;
  /** A message that came after that. False means that the peer had no right to send it. */
  message(message: Message): boolean;
  lost(loss: Loss): void;
}

const ENDING_BY_BYE: Readonly<Record<MessageOf<'bye'>['reason'], Ending>> = {
  exit: 'opponent-left',
  diverged: 'diverged',
  breach: 'our-breach',
};

const BYE_BY_ENDING: Readonly<Partial<Record<Ending, MessageOf<'bye'>['reason']>>> = {
  exit: 'exit',
  diverged: 'diverged',
  'their-breach': 'breach',
};

/**
 * A seated link, the same at both ends. Each says how long its log is, both compare a digest of
 * the part that they share, and the longer sends the rest.
 */
export class SyncedLink implements LinkListener {
  private step: 'have' | 'check' | 'catch-up' | 'synced' = 'have';
  private theirEntries = 0;
  private digest = '';

  constructor(
    private readonly table: Table,
    private readonly link: Link,
    private readonly listener: SyncListener,
  ) {
    link.listener = this;
    link.send({ type: 'have', entries: table.log.entries.length });
  }

  send(message: Message): void {
    if (this.step === 'synced') this.link.send(message);
  }

  /** A reload says no goodbye, and neither does a link that another replaces. */
  close(ending?: Ending): void {
    const reason = ending && BYE_BY_ENDING[ending];
    this.link.close(reason && { type: 'bye', reason });
    this.table.pause(ending ? undefined : this.link.heardAt);
  }

  message(message: Message): void {
    if (message.type === 'bye') return this.table.close(ENDING_BY_BYE[message.reason]);
    const wasInOrder = this.step === 'synced' ? this.listener.message(message) : this.sync(message);
    if (!wasInOrder) this.table.close('their-breach');
  }

  lost(loss: Loss): void {
    this.table.pause(this.link.heardAt);
    if (loss === 'unreadable') this.table.close('their-breach');
    // Pausing writes to the journal, and so finds out if another window has taken the match.
    if (!this.table.ending) this.listener.lost(loss);
  }

  private sync(message: Message): boolean {
    const { entries } = this.table.log;
    if (message.type === 'heartbeat') return true;
    if (this.step === 'have' && message.type === 'have') {
      this.theirEntries = message.entries;
      this.step = 'check';
      this.digest = digestOf(entries.slice(0, this.theirEntries));
      this.link.send({ type: 'check', digest: this.digest });
      return true;
    }
    if (this.step === 'check' && message.type === 'check') {
      if (message.digest !== this.digest) {
        this.table.close('diverged');
        return true;
      }
      for (const entry of entries.slice(this.theirEntries)) this.link.send(entry);
      this.step = 'catch-up';
    } else if (this.step === 'catch-up' && (message.type === 'event' || message.type === 'chat')) {
      if (!this.listener.believes(message) || this.table.record(message)) return false;
    } else {
      return false;
    }
    if (entries.length >= this.theirEntries && !this.table.ending) {
      this.step = 'synced';
      this.listener.synced();
    }
    return true;
  }
}

/** Parsing puts an entry's keys in the schema's order, wherever the entry was made. */
function digestOf(entries: readonly Entry[]): string {
  return createHash('sha256')
    .update(JSON.stringify(v.parse(v.array(Entry), entries)))
    .digest('hex');
}

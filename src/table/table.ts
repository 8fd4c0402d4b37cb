import { EventEmitter } from 'node:events';
import { type ChatLine, MAX_CHAT_LINES_PER_SEAT } from '../game/chat';
import type { Entry } from '../game/entry';
import type { Intent, Seat } from '../game/event';
import type { Match, Refusal } from '../game/match';
import type { MatchLog } from '../game/match-log';
import type { Move } from '../game/position';
import type { Journal } from '../store/journal';
import {
  isNetworked,
  type JournalLine,
  type Opponent,
  type SavedMatch,
  type Seating,
} from '../store/journal-format';
import { Pace } from './pace';
import { Stopwatch } from './stopwatch';
import type { Ending, Notice, Trouble } from './trouble';

export const CHAT_LINES_PER_SPAN = 20;
export const CHAT_SPAN_MS = 10_000;

export interface TableEvents {
  /** It is in the journal, and may be sent on. */
  entry: [entry: Entry];
  /** Something that the user can see has changed. */
  change: [];
  /** The user wants another try at whatever is stuck. */
  retry: [];
  close: [ending: Ending];
}

/** One live match, as the user's end holds it. */
export abstract class Table extends EventEmitter<TableEvents> {
  readonly kind = 'table';
  readonly log: MatchLog;
  readonly stopwatch: Stopwatch;
  seating: Seating;
  /** Play waits for an opponent who is out of reach, so that the two logs cannot part. */
  inPlay = false;
  ending?: Ending;
  notice?: { readonly id: number; readonly about: Notice };
  /** The message being typed, kept here so that hiding the board does not lose it. */
  draft = { id: 0, text: '' };
  hint?: Move | 'coming';
  /** What is wrong for now, by the part that it is wrong with. */
  readonly troubles = new Map<Trouble['with'], Trouble>();
  private notices = 0;
  private readonly chatPace = new Pace(CHAT_LINES_PER_SPAN, CHAT_SPAN_MS);

  constructor(
    saved: SavedMatch,
    private readonly journal: Pick<Journal, 'append'>,
  ) {
    super();
    this.seating = saved.seating;
    this.log = saved.log;
    this.stopwatch = new Stopwatch(saved.pausedMs);
  }

  /** The match to show, which for a guest may be one move ahead of the log. */
  get match(): Match {
    return this.log.match;
  }

  get chat(): readonly ChatLine[] {
    return this.log.chat;
  }

  get hasChat(): boolean {
    return this.seating.opponent.kind === 'guest' || this.seating.opponent.kind === 'host';
  }

  get isNetworked(): boolean {
    return isNetworked(this.seating.opponent);
  }

  act(intent: Intent): void {
    this.notice = undefined;
    const { offer } = this.match;
    // To offer the draw that one is being offered is to accept it, which under the house rule wins.
    const agrees =
      intent.kind === 'offer' &&
      intent.offer === 'draw' &&
      offer?.kind === 'draw' &&
      offer.seat !== this.seatBehind(intent);
    const refusal =
      this.whyNotNow() ?? this.submitForUser(agrees ? { kind: 'accept', offer: 'draw' } : intent);
    if (refusal) this.tell(refusal);
  }

  keepDraft(text: string): void {
    this.draft = { ...this.draft, text };
  }

  say(text: string): void {
    const { seat } = this.seating;
    const number = this.chat.filter((line) => line.seat === seat).length + 1;
    const refusal = this.whyNotNow() ?? this.whyNotSay(number);
    this.draft = refusal ? { id: this.draft.id + 1, text } : { ...this.draft, text: '' };
    if (refusal) this.tell(refusal);
    else this.sayForUser({ seat, number, text });
  }

  /** Adds an entry to the log, then to the journal, and only then lets anyone know. */
  record(entry: Entry): Refusal | undefined {
    const refusal = this.log.add(entry);
    if (refusal) return refusal;
    if (entry.type === 'event') {
      this.stopwatch.set(0);
      // A clock that was held for an absent user, or a failed engine, runs again from the next event.
      if (this.inPlay) this.stopwatch.start();
      this.notice = undefined;
    }
    this.note(entry);
    this.emit('entry', entry);
    this.emit('change');
    return undefined;
  }

  note(line: JournalLine): void {
    this.journal.append(line);
  }

  /** Remembers a new way to the opponent. */
  reroute(opponent: Opponent): void {
    if (JSON.stringify(opponent) === JSON.stringify(this.seating.opponent)) return;
    this.seating = { ...this.seating, opponent };
    this.note({ type: 'opponent', opponent });
  }

  resume(): void {
    if (this.ending) return;
    this.inPlay = true;
    this.stopwatch.start();
    this.notice = undefined;
    this.emit('change');
  }

  pause(since?: number): void {
    if (!this.inPlay) return;
    this.inPlay = false;
    this.stopwatch.stop(since);
    this.note({ type: 'paused', ms: this.stopwatch.read() });
    this.emit('change');
  }

  tell(about: Notice): void {
    this.notice = { id: ++this.notices, about };
    this.emit('change');
  }

  report(trouble: Trouble): void {
    this.troubles.set(trouble.with, trouble);
    this.emit('change');
  }

  mend(part: Trouble['with']): void {
    if (this.troubles.delete(part)) this.emit('change');
  }

  close(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.pause();
    this.emit('close', ending);
    this.emit('change');
    this.removeAllListeners('entry').removeAllListeners('close').removeAllListeners('retry');
  }

  /** The seat that the user would be acting for. */
  abstract seatBehind(intent: Intent): Seat;
  protected abstract submitForUser(intent: Intent): Notice | undefined;
  protected abstract sayForUser(line: ChatLine): void;

  private whyNotNow(): Notice | undefined {
    if (this.ending) return 'match-over';
    return this.inPlay ? undefined : 'opponent-away';
  }

  private whyNotSay(number: number): Notice | undefined {
    if (!this.hasChat) return 'not-with-fivechess';
    if (number > MAX_CHAT_LINES_PER_SEAT) return 'chat-full';
    return this.chatPace.allows() ? undefined : 'chat-too-fast';
  }
}

import { type ChatLine, MAX_CHAT_LINES_PER_SEAT } from './chat';
import type { Entry } from './entry';
import type { Seat } from './event';
import { apply, type Match, type Refusal, startMatch } from './match';
import type { Terms } from './terms';

/** A match's entries in the host's order, and what they add up to. Only sound ones get in. */
export class MatchLog {
  match: Match;
  readonly entries: Entry[] = [];
  readonly chat: ChatLine[] = [];
  readonly linesBy: Record<Seat, number> = { first: 0, second: 0 };

  constructor(terms: Terms) {
    this.match = startMatch(terms);
  }

  /** Says why not, if the entry is refused. */
  add(entry: Entry): Refusal | undefined {
    if (entry.type === 'event') {
      const applied = apply(this.match, entry);
      if (!applied.ok) return applied.error;
      this.match = applied.value;
    } else {
      const isNext = entry.number === this.linesBy[entry.seat] + 1;
      if (!isNext || entry.number > MAX_CHAT_LINES_PER_SEAT) return 'out-of-order';
      this.linesBy[entry.seat] = entry.number;
      this.chat.push(entry);
    }
    this.entries.push(entry);
    return undefined;
  }
}

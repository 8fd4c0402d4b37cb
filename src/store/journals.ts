import * as fs from 'node:fs';
import { join } from 'node:path';
import { fail, ok, type Result } from '../game/result';
import { Journal } from './journal';
import {
  type BadJournal,
  isNewer,
  makeHeader,
  newMatch,
  parseJournal,
  type SavedMatch,
  type Seating,
} from './journal-format';

/**
 * `match.seat.window`: names a journal for as long as no other window claims it. The file's name
 * adds a part that is new at every claim, so a window also takes over from its own old process.
 */
export type Ticket = string;

export interface Claim {
  readonly ticket: Ticket;
  readonly saved: SavedMatch;
  readonly journal: Journal;
  /** Set when the journal was read only up to this line. The whole of it is kept beside it. */
  readonly damagedLine?: number;
}

export interface Unfinished {
  readonly ticket: Ticket;
  readonly savedAt: number;
  readonly saved: Result<SavedMatch, BadJournal>;
}

export type ClaimFailure = BadJournal | 'gone' | 'disk';

const EXTENSION = '.jsonl';

/** The folder of unfinished matches, which all windows of an installation share. */
export class Journals {
  constructor(private readonly directory: string) {}

  start(seating: Seating): Claim {
    const ticket = newTicket(`${seating.match}.${seating.seat}`);
    const journal = new Journal(this.newPath(ticket), 0, makeHeader(seating));
    return { ticket, saved: newMatch(seating), journal };
  }

  /** Newest first, without either seat of the match named. */
  unfinished(exceptMatch?: string): Unfinished[] {
    const found = this.names().flatMap((name) => {
      const path = join(this.directory, name);
      const ticket = name.split('.', 3).join('.');
      if (ticket.startsWith(`${exceptMatch}.`)) return [];
      try {
        const parsed = parseJournal(fs.readFileSync(path));
        const saved = parsed.ok ? ok(parsed.value.saved) : parsed;
        return [{ ticket, saved, savedAt: fs.statSync(path).mtimeMs }];
      } catch {
        // Another window claimed or ended it just now.
        return [];
      }
    });
    return found.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Whether this installation still hosts the match, in some window or in none. */
  hosts(match: string): boolean {
    return this.names().some((name) => name.startsWith(`${match}.first.`));
  }

  /** The window that was given the ticket `keeps` it. Any other gets a new one. */
  claim(held: Ticket, ticketIs: 'kept' | 'renewed'): Result<Claim, ClaimFailure> {
    const name = this.names().find((other) => other.startsWith(`${held}.`));
    if (!name) return fail('gone');
    const ticket = ticketIs === 'kept' ? held : newTicket(held.split('.', 2).join('.'));
    const path = this.newPath(ticket);
    try {
      // A claim makes the holder let go, so a match that this version cannot go on with gets none.
      const old = join(this.directory, name);
      if (isNewer(fs.readFileSync(old))) return fail('newer-format');
      fs.renameSync(old, path);
      const parsed = parseJournal(fs.readFileSync(path));
      if (!parsed.ok) {
        fs.renameSync(path, `${path}.damaged`);
        return parsed;
      }
      const { saved, goodBytes, damagedLine } = parsed.value;
      if (damagedLine) {
        fs.copyFileSync(path, `${path}.damaged`);
        fs.truncateSync(path, goodBytes);
      }
      return ok({ ticket, saved, damagedLine, journal: new Journal(path, goodBytes) });
    } catch (error) {
      return fail((error as NodeJS.ErrnoException).code === 'ENOENT' ? 'gone' : 'disk');
    }
  }

  private names(): string[] {
    try {
      return fs.readdirSync(this.directory).filter((name) => name.endsWith(EXTENSION));
    } catch {
      // The folder is made with the first match.
      return [];
    }
  }

  private newPath(ticket: Ticket): string {
    return join(this.directory, `${ticket}.${token()}${EXTENSION}`);
  }
}

function newTicket(matchAndSeat: string): Ticket {
  return `${matchAndSeat}.${token()}`;
}

function token(): string {
  return crypto.randomUUID().slice(0, 8);
}

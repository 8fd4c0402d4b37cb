import * as v from 'valibot';
import { Entry, MatchId } from '../game/entry';
import { Count, Seat } from '../game/event';
import { MatchLog } from '../game/match-log';
import { fail, ok, type Result } from '../game/result';
import { Terms } from '../game/terms';

const VERSION = 1;

const Port = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535));
const Colleague = { name: v.string(), identity: v.string() };

const Opponent = v.variant('kind', [
  v.object({ kind: v.literal('shared') }),
  v.object({ kind: v.literal('computer'), level: v.picklist([1, 2, 3, 4, 5, 'program']) }),
  v.object({ kind: v.literal('fivechess'), from: v.string() }),
  v.object({ kind: v.literal('guest'), ...Colleague, port: Port }),
  v.object({ kind: v.literal('host'), ...Colleague, host: v.string(), port: Port }),
]);
export type Opponent = v.InferOutput<typeof Opponent>;

/** Whether the other player is a person on another machine. */
export function isNetworked({ kind }: Opponent): boolean {
  return kind === 'guest' || kind === 'host' || kind === 'fivechess';
}

/** Who sits where: all that is needed, with the log, to take a match up again. */
const Seating = v.object({
  match: MatchId,
  terms: Terms,
  /** The user's seat and name. */
  seat: Seat,
  name: v.string(),
  opponent: Opponent,
});
export type Seating = v.InferOutput<typeof Seating>;

/** What only this end needs to remember. */
const Note = v.variant('type', [
  /** The opponent was last reached by another way. */
  v.object({ type: v.literal('opponent'), opponent: Opponent }),
  /** Playing time since the last event, when the clocks stopped. */
  v.object({ type: v.literal('paused'), ms: Count }),
  /** How many rounds have gone into the history. */
  v.object({ type: v.literal('archived'), rounds: Count }),
]);

export type JournalLine = Entry | v.InferOutput<typeof Note>;

export interface SavedMatch {
  readonly seating: Seating;
  readonly log: MatchLog;
  readonly pausedMs: number;
  readonly archived: number;
}

export interface ParsedJournal {
  readonly saved: SavedMatch;
  /** How many bytes were read well. What follows is a torn line, or damage. */
  readonly goodBytes: number;
  /** The number of the first whole line that made no sense. */
  readonly damagedLine?: number;
}

export type BadJournal = 'damaged' | 'newer-format';

const Json = v.pipe(v.string(), v.parseJson());
const Versioned = v.pipe(Json, v.looseObject({ version: v.number() }));
const Line = v.pipe(Json, v.variant('type', [Entry, Note]));

export function newMatch(seating: Seating): SavedMatch {
  return { seating, log: new MatchLog(seating.terms), pausedMs: 0, archived: 0 };
}

export function makeHeader(seating: Seating): string {
  return `${JSON.stringify({ version: VERSION, ...seating })}\n`;
}

export function makeLine(line: JournalLine): string {
  return `${JSON.stringify(line)}\n`;
}

export function parseJournal(bytes: Buffer): Result<ParsedJournal, BadJournal> {
  let saved: SavedMatch | undefined;
  let goodBytes = 0;
  for (let number = 1; ; number++) {
    const end = bytes.indexOf('\n', goodBytes);
    if (end < 0) return saved ? ok({ saved, goodBytes }) : fail('damaged');
    const text = bytes.toString('utf8', goodBytes, end).trim();
    if (text && saved) {
      const next = withLine(saved, text);
      if (!next) return ok({ saved, goodBytes, damagedLine: number });
      saved = next;
    } else if (text) {
      const seating = parseHeader(text);
      if (!seating.ok) return seating;
      saved = newMatch(seating.value);
    }
    goodBytes = end + 1;
  }
}

export function isNewer(bytes: Buffer): boolean {
  const header = parseHeader(bytes.toString('utf8', 0, bytes.indexOf('\n')));
  return !header.ok && header.error === 'newer-format';
}

function parseHeader(text: string): Result<Seating, BadJournal> {
  const header = v.safeParse(Versioned, text);
  if (!header.success) return fail('damaged');
  if (header.output.version > VERSION) return fail('newer-format');
  const seating = v.safeParse(Seating, header.output);
  return seating.success ? ok(seating.output) : fail('damaged');
}

function withLine(saved: SavedMatch, text: string): SavedMatch | undefined {
  const parsed = v.safeParse(Line, text);
  if (!parsed.success) return undefined;
  const line = parsed.output;
  switch (line.type) {
    case 'opponent':
      return { ...saved, seating: { ...saved.seating, opponent: line.opponent } };
    case 'paused':
      return { ...saved, pausedMs: line.ms };
    case 'archived':
      return { ...saved, archived: line.rounds };
    default:
      if (saved.log.add(line)) return undefined;
      return line.type === 'event' ? { ...saved, pausedMs: 0 } : saved;
  }
}

import * as v from 'valibot';
import { Entry, MatchId } from '../game/entry';
import { Action, Count } from '../game/event';
import { REFUSALS } from '../game/match';
import { PlayerName } from '../game/player-name';
import { fail, ok, type Result } from '../game/result';
import { Terms } from '../game/terms';
import { EXTENSION, type Frame, FrameReader, makeFrame, PAYLOAD_BYTES } from './frame';
import { frameTypeOf, intentOf } from './intent-frame';

const MAX_MESSAGE_BYTES = 64 * 1024;
const MAX_LOG_ENTRIES = 500_000;

/** Everything that two extensions say to each other. `docs/protocol.md` gives the order. */
export const Message = v.variant('type', [
  Entry,
  v.object({ type: v.literal('action'), ...Action.entries }),
  v.object({ type: v.literal('refused'), refusal: v.picklist(REFUSALS) }),
  v.object({ type: v.literal('heartbeat') }),
  v.object({ type: v.literal('hello'), name: PlayerName, match: v.optional(MatchId) }),
  v.object({ type: v.literal('waiting'), name: PlayerName, terms: Terms }),
  v.object({ type: v.literal('welcome'), name: PlayerName, terms: Terms, match: MatchId }),
  v.object({
    type: v.literal('turned-away'),
    reason: v.picklist(['declined', 'full', 'seated', 'ended']),
  }),
  v.object({ type: v.literal('have'), entries: v.pipe(Count, v.maxValue(MAX_LOG_ENTRIES)) }),
  v.object({ type: v.literal('check'), digest: v.string() }),
  v.object({ type: v.literal('clock'), ms: Count }),
  v.object({ type: v.literal('bye'), reason: v.picklist(['exit', 'diverged', 'breach']) }),
]);
export type Message = v.InferOutput<typeof Message>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;

export type Unreadable = 'unknown-frame' | 'too-long' | 'malformed';

/** Where a move or a draw keeps its stamp in the payload. An action has the number 0. */
const STAMP = { number: 0, answers: 6, ms: 12, seat: 18 };
const COUNT_BYTES = 6;
const SEATS = ['first', 'second'] as const;

/** A piece of JSON follows one byte that gives its length, and says whether more pieces follow. */
const PIECE_BYTES = PAYLOAD_BYTES - 1;
const MORE = 0x80;

export function makeMessage(message: Message): Buffer {
  if (message.type === 'event' || message.type === 'action') {
    const type = frameTypeOf(message.intent);
    if (type) return makeStamped(type, message);
  }
  const json = Buffer.from(JSON.stringify(message));
  const frames: Buffer[] = [];
  for (let start = 0; start < json.length; start += PIECE_BYTES) {
    const piece = json.subarray(start, start + PIECE_BYTES);
    const head = Buffer.of(piece.length | (start + PIECE_BYTES < json.length ? MORE : 0));
    frames.push(makeFrame(EXTENSION, { payload: Buffer.concat([head, piece]) }));
  }
  return Buffer.concat(frames);
}

function makeStamped(type: number, message: MessageOf<'event' | 'action'>): Buffer {
  const payload = Buffer.alloc(STAMP.seat + 1);
  payload.writeUIntLE(message.answers, STAMP.answers, COUNT_BYTES);
  if (message.type === 'event') {
    payload.writeUIntLE(message.number, STAMP.number, COUNT_BYTES);
    payload.writeUIntLE(message.ms, STAMP.ms, COUNT_BYTES);
    payload.writeUInt8(SEATS.indexOf(message.seat), STAMP.seat);
  }
  const point = message.intent.kind === 'move' ? message.intent.point : undefined;
  return makeFrame(type, { point, payload });
}

/** Bytes in, messages out. After an unreadable one the stream means nothing, so reading stops. */
export class MessageReader {
  private readonly frames = new FrameReader();
  private pieces: Buffer[] = [];

  *read(chunk: Buffer): Generator<Result<Message, Unreadable>> {
    for (const frame of this.frames.read(chunk)) {
      const message = frame.type === EXTENSION ? this.addPiece(frame) : parseStamped(frame);
      if (message) yield message;
      if (message && !message.ok) return;
    }
  }

  private addPiece({ payload }: Frame): Result<Message, Unreadable> | undefined {
    const head = payload.readUInt8(0);
    // Copied, so that an unfinished message does not keep whole chunks alive.
    this.pieces.push(Buffer.from(payload.subarray(1, 1 + (head & ~MORE))));
    if (this.pieces.length * PIECE_BYTES > MAX_MESSAGE_BYTES) return fail('too-long');
    if (head & MORE) return undefined;
    const parsed = v.safeParse(JsonMessage, Buffer.concat(this.pieces).toString());
    this.pieces = [];
    return parsed.success ? ok(parsed.output) : fail('malformed');
  }
}

const JsonMessage = v.config(v.pipe(v.string(), v.parseJson(), Message), { abortEarly: true });

function parseStamped(frame: Frame): Result<Message, Unreadable> {
  const intent = intentOf(frame);
  if (!intent) return fail('unknown-frame');
  const count = (at: number): number => frame.payload.readUIntLE(at, COUNT_BYTES);
  const [number, answers, ms] = [count(STAMP.number), count(STAMP.answers), count(STAMP.ms)];
  if (number === 0) return ok({ type: 'action', intent, answers });
  const seat = SEATS.at(frame.payload.readUInt8(STAMP.seat));
  return seat ? ok({ type: 'event', number, seat, ms, intent, answers }) : fail('malformed');
}

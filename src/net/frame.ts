import type { Colour, Point } from '../game/point';

/** FiveChess sends one C struct whole, and every other message travels in the same shape. */
export const FRAME_BYTES = 144;
export const PAYLOAD_BYTES = 128;

export const MOVE = 1;
export const DRAW_OFFER = 2;
export const DRAW_AGREED = 3;
export const DRAW_REFUSED = 4;
export const EXTENSION = 5;

export interface Frame {
  readonly type: number;
  readonly point: Point;
  /** Undefined when the field holds neither colour, as it may in any frame but a move. */
  readonly colour: Colour | undefined;
  readonly payload: Buffer;
}

const COLOURS: readonly Colour[] = ['black', 'white'];
const AT = { length: 0, type: 2, x: 4, y: 8, colour: 12, payload: 16 };

export function makeFrame(type: number, fields: Partial<Omit<Frame, 'type'>> = {}): Buffer {
  const bytes = Buffer.alloc(FRAME_BYTES);
  bytes.writeUInt16LE(FRAME_BYTES, AT.length);
  bytes.writeUInt8(type, AT.type);
  bytes.writeInt32LE(fields.point?.x ?? 0, AT.x);
  bytes.writeInt32LE(fields.point?.y ?? 0, AT.y);
  bytes.writeInt32LE(COLOURS.indexOf(fields.colour ?? 'black'), AT.colour);
  fields.payload?.copy(bytes, AT.payload);
  return bytes;
}

export function parseFrame(bytes: Buffer): Frame {
  return {
    type: bytes.readUInt8(AT.type),
    point: { x: bytes.readInt32LE(AT.x), y: bytes.readInt32LE(AT.y) },
    colour: COLOURS[bytes.readInt32LE(AT.colour)],
    payload: bytes.subarray(AT.payload, FRAME_BYTES),
  };
}

/** FiveChess leaves stack garbage in the length field, so frames are cut by size alone. */
export class FrameReader {
  private rest: Buffer = Buffer.alloc(0);

  read(chunk: Buffer): Frame[] {
    const bytes = this.rest.length > 0 ? Buffer.concat([this.rest, chunk]) : chunk;
    const count = Math.floor(bytes.length / FRAME_BYTES);
    this.rest = bytes.subarray(count * FRAME_BYTES);
    return Array.from({ length: count }, (_, i) => parseFrame(bytes.subarray(i * FRAME_BYTES)));
  }
}

import { EventEmitter, once } from 'node:events';

/**
 * A peer with FiveChess's quirks, written from its struct and sharing no code with the extension:
 * garbage in every field that it does not use, silence on connecting, and deafness to type 5.
 */
export class OldFiveChess extends EventEmitter {
  /** What it has heard, such as `1 7,7 0` for a black stone in the centre, or `3` for an agreed draw. */
  heard = [];
  /** Receives that were not whole frames of length 144, which the real program would misread. */
  misreads = 0;

  constructor(socket, colour) {
    super();
    this.socket = socket;
    this.colour = colour;
    this.closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
    socket.on('data', (bytes) => {
      for (let at = 0; at < bytes.length; at += 144) {
        const frame = bytes.subarray(at, at + 144);
        if (frame.length < 144 || frame.readUInt16LE(0) !== 144 || frame[2] > 5) this.misreads++;
        else if (frame[2] === 1)
          this.heard.push(
            `1 ${frame.readInt32LE(4)},${frame.readInt32LE(8)} ${frame.readInt32LE(12)}`,
          );
        else if (frame[2] !== 5) this.heard.push(String(frame[2]));
      }
      this.emit('heard');
    });
  }

  send(type, fields = []) {
    const frame = Buffer.alloc(144, 0xcc);
    frame[2] = type;
    fields.forEach((value, i) => frame.writeInt32LE(value, 4 + 4 * i));
    this.socket.write(frame);
  }

  move(x, y, colour = this.colour) {
    this.send(1, [x, y, colour]);
  }

  async hears(count) {
    while (this.heard.length < count) await once(this, 'heard');
    return this.heard;
  }
}

import { EventEmitter } from 'node:events';

/** One end of a connection in memory. Bytes move only when the test says so. */
export class MemoryWire extends EventEmitter {
  peer;
  inFlight = Buffer.alloc(0);
  paused = false;
  ended = false;
  destroyed = false;

  static pair() {
    const [a, b] = [new MemoryWire(), new MemoryWire()];
    a.peer = b;
    b.peer = a;
    return [a, b];
  }

  get writableLength() {
    return this.inFlight.length;
  }

  write(bytes) {
    if (!this.ended) this.inFlight = Buffer.concat([this.inFlight, bytes]);
  }

  /** Hands the peer up to `count` of the bytes that this end wrote, and then the end, if it came. */
  deliver(count = Infinity) {
    if (this.peer.paused) return;
    const chunk = this.inFlight.subarray(0, count);
    this.inFlight = this.inFlight.subarray(chunk.length);
    if (chunk.length > 0 && !this.peer.destroyed) this.peer.emit('data', chunk);
    if (this.ended && this.inFlight.length === 0) this.peer.destroy();
  }

  /** Delivers both ways until nothing is left to say. */
  settle() {
    do {
      this.deliver();
      this.peer.deliver();
    } while (this.inFlight.length > 0 && !this.peer.paused);
  }

  pause() {
    this.paused = true;
  }

  resume() {
    this.paused = false;
  }

  end() {
    this.ended = true;
  }

  destroy() {
    if (this.destroyed) return;
    this.destroyed = this.ended = true;
    this.inFlight = Buffer.alloc(0);
    this.emit('close');
  }
}

import { FRAME_BYTES } from './frame';
import { makeMessage, type Message, MessageReader } from './message';
import { hangUp, MAX_QUEUED_BYTES, type Wire } from './wire';

const HEARTBEAT_MS = 1000;
export const SILENCE_MS = 4000;
/** A peer that sends faster is read more slowly, so a flood cannot hold up the editor. */
const MAX_BYTES_PER_HEARTBEAT = 2048 * FRAME_BYTES;

export type Loss = 'cut' | 'silent' | 'not-reading' | 'unreadable';

export interface LinkListener {
  /** Heartbeats come here too: each is proof that the peer was there. */
  message(message: Message): void;
  /** Not called after `close`. */
  lost(loss: Loss): void;
}

/** Messages between two extensions, over a wire that is known to be alive. */
export class Link {
  /** When the peer was last heard, by `performance.now()`. */
  heardAt = performance.now();
  private readonly reader = new MessageReader();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private readonly silence = setTimeout(() => this.lose('silent'), SILENCE_MS);
  private bytesRead = 0;
  private open = true;

  /** Whoever takes the link over replaces its `listener`. */
  constructor(
    private readonly wire: Wire,
    public listener: LinkListener,
  ) {
    wire.on('data', (chunk) => this.receive(chunk));
    wire.on('close', () => this.lose('cut'));
  }

  send(message: Message): void {
    if (this.open) this.wire.write(makeMessage(message));
  }

  close(lastWord?: Message): void {
    if (lastWord) this.send(lastWord);
    if (this.stop()) hangUp(this.wire);
  }

  private receive(chunk: Buffer): void {
    if (!this.open) return;
    const now = performance.now();
    // After sleep, old bytes can be delivered before the overdue timer fires.
    if (now - this.heardAt > SILENCE_MS) return this.lose('silent');
    this.heardAt = now;
    this.silence.refresh();
    this.bytesRead += chunk.length;
    if (this.bytesRead > MAX_BYTES_PER_HEARTBEAT) this.wire.pause();
    for (const message of this.reader.read(chunk)) {
      if (!this.open) return;
      if (message.ok) this.listener.message(message.value);
      else this.lose('unreadable');
    }
  }

  private beat(): void {
    if (this.wire.writableLength > MAX_QUEUED_BYTES) return this.lose('not-reading');
    this.bytesRead = 0;
    this.wire.resume();
    this.send({ type: 'heartbeat' });
  }

  private lose(loss: Loss): void {
    if (!this.open) return;
    if (loss === 'unreadable') this.close({ type: 'bye', reason: 'breach' });
    else if (this.stop()) this.wire.destroy();
    this.listener.lost(loss);
  }

  /** Whether it was still open. */
  private stop(): boolean {
    const wasOpen = this.open;
    this.open = false;
    clearInterval(this.heartbeat);
    clearTimeout(this.silence);
    return wasOpen;
  }
}

import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { type JournalLine, makeLine } from './journal-format';

const CHECK_MS = 500;

interface JournalEvents {
  /** Another window has claimed the match. Nothing more is written. */
  taken: [];
  /** Writing has begun to fail, with the system's reason, or works again. */
  health: [failure: string | undefined];
}

/**
 * The file that one seat's match is appended to. A window claims a journal by renaming it, so the
 * one that holds it need only see that its own name for it is gone.
 */
export class Journal extends EventEmitter<JournalEvents> {
  private descriptor?: number;
  private failure?: string;
  private closed = false;
  private readonly timer = setInterval(() => this.flush(), CHECK_MS);

  /** The file's first `goodBytes` are kept, and `unsaved` is the first thing to follow them. */
  constructor(
    private readonly path: string,
    private goodBytes: number,
    private unsaved: string = '',
  ) {
    super();
  }

  /** Synchronous, so the line is the system's before anyone is told of it; but with no `fsync`. */
  append(line: JournalLine): void {
    this.unsaved += makeLine(line);
    this.flush();
  }

  /** What could not be written waits in memory, so a disk that has room again misses nothing. */
  flush(): void {
    if (this.closed) return;
    const isMissing = this.goodBytes > 0 && !fs.existsSync(this.path);
    // A folder that is out of reach, as one on a network can be, is no sign of another window.
    if (isMissing && fs.existsSync(dirname(this.path))) {
      this.close();
      this.emit('taken');
    } else {
      const failure = isMissing ? 'ENOENT' : this.write();
      if (failure !== this.failure) this.emit('health', (this.failure = failure));
    }
  }

  close(): void {
    this.closed = true;
    clearInterval(this.timer);
    this.release();
  }

  remove(): void {
    this.close();
    try {
      fs.rmSync(this.path);
    } catch {
      // It stays a row in New Game, which is no reason to hold up Exit.
    }
  }

  private write(): string | undefined {
    if (!this.unsaved) return undefined;
    try {
      fs.writeFileSync(this.descriptor ?? this.open(), this.unsaved);
      this.goodBytes += Buffer.byteLength(this.unsaved);
      this.unsaved = '';
      return undefined;
    } catch (error) {
      this.release();
      return (error as NodeJS.ErrnoException).code ?? String(error);
    }
  }

  /** Cuts off a torn last line, whether a crash or a failed write left it. */
  private open(): number {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    this.descriptor = fs.openSync(this.path, 'a', 0o600);
    fs.truncateSync(this.path, this.goodBytes);
    return this.descriptor;
  }

  private release(): void {
    // Asynchronous, since a network disk may report a failed write only here, and it is known by now.
    if (this.descriptor !== undefined) fs.close(this.descriptor, () => {});
    this.descriptor = undefined;
  }
}

import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { dirname, isAbsolute } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { fail, ok, type Result } from '../game/result';
import type { Program } from './computer';

export type ProcessFailure = 'not-started' | 'crashed' | 'hung' | 'cancelled';

/** The protocol lets a manager cut long lines, and a program that never ends one must not fill memory. */
const MAX_LINE_LENGTH = 4096;
const MS_TO_LEAVE = 300;

interface Listener {
  readonly onLine: (line: string) => void;
  readonly onFailure: (failure: ProcessFailure) => void;
}

/** A program that is asked questions on its standard input, and answers in lines. */
export class LineProcess {
  private child?: ChildProcessByStdio<Writable, Readable, null>;
  private failure?: ProcessFailure;
  private listener?: Listener;
  private unfinishedLine = '';

  constructor({ path, args }: Program) {
    // Engines look for their settings and weights in the folder where they run.
    const cwd = isAbsolute(path) ? dirname(path) : undefined;
    try {
      this.child = spawn(path, args, { cwd, stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
    } catch {
      // An empty path, or a script that Windows runs only in a shell, is refused by a throw.
      this.failure = 'not-started';
      return;
    }
    this.child.on('error', () => this.failWith('not-started'));
    this.child.on('close', () => this.failWith('crashed'));
    // A broken pipe means that the program has gone, which `close` reports.
    this.child.stdin.on('error', () => undefined);
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
  }

  /** Sends `lines`, and waits for the first line that `read` makes something of. */
  ask<T>(
    lines: readonly string[],
    read: (line: string) => T | undefined,
    timeoutMs: number,
  ): Promise<Result<T, ProcessFailure>> {
    if (this.failure) return Promise.resolve(fail(this.failure));
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.failWith('hung'), timeoutMs);
      const finish = (result: Result<T, ProcessFailure>): void => {
        clearTimeout(timer);
        this.listener = undefined;
        resolve(result);
      };
      this.listener = {
        onLine: (line): void => {
          const answer = read(line);
          if (answer !== undefined) finish(ok(answer));
        },
        onFailure: (failure): void => finish(fail(failure)),
      };
      this.tell(lines);
    });
  }

  tell(lines: readonly string[]): void {
    this.child?.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }

  /**
   * A resting program gets a moment to leave on `farewell`. A busy or failed one is killed, and is
   * told as well, since the kill may reach only a script that started it.
   */
  end(farewell: string): void {
    const { child } = this;
    const isResting = !this.failure && !this.listener;
    if (child?.pid) this.tell([farewell]);
    this.child = undefined;
    this.failWith('cancelled');
    if (!child?.pid) return;
    const kill = (): void => void child.kill('SIGKILL');
    if (!isResting) return kill();
    const timer = setTimeout(kill, MS_TO_LEAVE);
    child.once('exit', () => clearTimeout(timer));
  }

  private receive(text: string): void {
    const lines = (this.unfinishedLine + text).split(/[\r\n]+/);
    this.unfinishedLine = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
    for (const line of lines) this.listener?.onLine(line.trim());
  }

  private failWith(failure: ProcessFailure): void {
    this.failure ??= failure;
    this.listener?.onFailure(this.failure);
  }
}

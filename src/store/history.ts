import { appendFileSync, mkdirSync } from 'node:fs';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PlayedRound } from '../game/played-round';
import { isLineOf, type ListedRound, makeLine, parseLine } from './history-line';

/**
 * Every round played, a line each, in one file that all windows share. No byte of it ever moves:
 * a round is added by one append and deleted by blanking its line, so windows need no lock.
 */
export class History {
  private readonly file: string;

  constructor(private readonly directory: string) {
    this.file = join(directory, 'rounds.tsv');
  }

  add(round: PlayedRound): void {
    mkdirSync(this.directory, { recursive: true });
    // The line break in front keeps a line that a crash tore from swallowing this one.
    appendFileSync(this.file, `\n${makeLine(round)}\n`, { mode: 0o600 });
  }

  /** Oldest first. Of rounds with one id, the last to be added counts. */
  async list(): Promise<ListedRound[]> {
    const text = await this.withFile('r', (file) => file.readFile('utf8'));
    const rounds = new Map<string, ListedRound>();
    for (const line of text?.split('\n') ?? []) {
      const round = parseLine(line);
      if (round) rounds.set(round.id, round);
    }
    return [...rounds.values()].sort((a, b) => a.endedAt - b.endedAt);
  }

  async delete(id: string): Promise<void> {
    await this.withFile('r+', async (file) => {
      const bytes = await file.readFile();
      for (let start = 0; start < bytes.length;) {
        const found = bytes.indexOf('\n', start);
        const end = found < 0 ? bytes.length : found;
        if (isLineOf(bytes.toString('utf8', start, end), id))
          await file.write(' '.repeat(end - start), start);
        start = end + 1;
      }
    });
  }

  async deleteAll(): Promise<void> {
    await rm(this.file, { force: true });
  }

  /** Absent if there is no file yet. */
  private async withFile<T>(
    flags: 'r' | 'r+',
    use: (file: FileHandle) => Promise<T>,
  ): Promise<T | undefined> {
    let file;
    try {
      file = await open(this.file, flags);
      return await use(file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    } finally {
      await file?.close();
    }
  }
}

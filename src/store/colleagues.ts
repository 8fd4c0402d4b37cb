import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';

const Colleague = v.object({ identity: v.string(), name: v.string(), alwaysAccept: v.boolean() });
export type Colleague = v.InferOutput<typeof Colleague>;

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), colleague: Colleague }),
);

/** The people whom this installation has played. One file each, so windows cannot undo each other. */
export class Colleagues {
  constructor(private readonly directory: string) {}

  find(identity: string): Colleague | undefined {
    return read(this.pathOf(identity));
  }

  all(): Colleague[] {
    const names = existsSync(this.directory) ? readdirSync(this.directory) : [];
    return names
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => read(join(this.directory, name)) ?? []);
  }

  /** Throws if the write fails, and then leaves what was there. */
  save(colleague: Colleague): void {
    const path = this.pathOf(colleague.identity);
    const draft = `${path}.${process.pid}`;
    mkdirSync(this.directory, { recursive: true });
    writeFileSync(draft, JSON.stringify({ version: 1, colleague }), { mode: 0o600 });
    renameSync(draft, path);
  }

  private pathOf(identity: string): string {
    return join(this.directory, `${identity.replaceAll(':', '')}.json`);
  }
}

/** A colleague whose file cannot be read is a stranger, whom the host is asked about. */
function read(path: string): Colleague | undefined {
  try {
    return v.parse(Stored, readFileSync(path, 'utf8')).colleague;
  } catch {
    return undefined;
  }
}

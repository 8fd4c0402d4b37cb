import type { SecureContext } from 'node:tls';
import type { Computer, Program } from '../engine/computer';
import type * as discovery from '../net/discovery';
import type { Colleague, Colleagues } from '../store/colleagues';
import type { History } from '../store/history';
import type { Journals } from '../store/journals';
import type { NameOf } from './keeper';

/** What tables need from the editor around them. Settings are functions, so that they are current. */
export interface Surroundings {
  readonly journals: Journals;
  readonly history: Pick<History, 'add'>;
  readonly colleagues: Colleagues;
  readonly nameOf: NameOf;
  /** For the log, which never holds chat or keys. */
  readonly log: (line: string) => void;
  readonly playerName: () => string;
  readonly listenAddress: () => string | undefined;
  readonly program: () => Program | undefined;
  readonly computer: () => Promise<Computer>;
  /** Undefined while discovery is turned off. */
  readonly discovery: () => Promise<typeof discovery> | undefined;
  readonly onDiscoverySwitched: (listener: () => void) => { dispose(): void };
}

/** Surroundings once the user's key has been read, as play between two extensions needs. */
export interface Online extends Surroundings {
  readonly identity: SecureContext;
}

/** Notes a colleague, keeping what is known of them. A disk that refuses must not stop a game. */
export function remember(
  { colleagues, log }: Surroundings,
  { identity, name, alwaysAccept }: Pick<Colleague, 'identity' | 'name'> & Partial<Colleague>,
): void {
  try {
    colleagues.save({
      identity,
      name,
      alwaysAccept: alwaysAccept ?? colleagues.find(identity)?.alwaysAccept ?? false,
    });
  } catch (error) {
    log(`Could not remember a colleague: ${String(error)}`);
  }
}

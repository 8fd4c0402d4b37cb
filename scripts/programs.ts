import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A program followed by its arguments. */
export type Command = [string, ...string[]];

const suffixes = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];

export function onPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => suffixes.map((suffix) => join(folder, name + suffix)))
    .find((file) => existsSync(file));
}

/** Runs a command to its end, in this terminal unless the options say otherwise. */
export function succeeds([program, ...args]: Command, options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { stdio: 'inherit', ...options }).status === 0;
}

/** Installs Debian packages where that needs no password, as in a container. */
export function aptInstall(...packages: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    process.getuid?.() === 0 &&
    succeeds(['apt-get', 'update', '-qq']) &&
    succeeds(['apt-get', 'install', '-qq', '--no-install-recommends', ...packages], { env })
  );
}

/** Runs a script's main function, which says whether it succeeded, and exits accordingly. */
export function exitWith(main: () => Promise<boolean>): void {
  main().then(
    (succeeded) => process.exit(succeeded ? 0 : 1),
    (error: Error) => {
      console.error(error.message);
      process.exit(1);
    },
  );
}

/** The command that runs a TypeScript file in plain Node, as one process. */
export function tsx(...scriptAndArguments: string[]): Command {
  return [process.execPath, '--require', require.resolve('tsx'), ...scriptAndArguments];
}

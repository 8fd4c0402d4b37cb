import { execFile, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { Command } from './programs';

export interface ServeOptions {
  /** By default, any free one. */
  port?: number;
  /** Without one, whoever reaches the port has a shell. */
  password?: string;
  language?: string;
  env?: NodeJS.ProcessEnv;
}

export interface Server {
  url: URL;
  /** Emits `line` for each line that the server prints. */
  output: EventEmitter;
  exited: Promise<unknown>;
  /** Ends the server and its extension hosts at once. */
  kill(): Promise<void>;
}

const QUIET = [
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-workspace-trust',
  '--disable-getting-started-override',
  '--disable-proxy',
];

/** A code-server that keeps everything in one folder, apart from any that the user has. */
export class CodeServer {
  readonly userData: string;
  readonly extensions: string;

  constructor(
    private readonly command: Command,
    private readonly home: string,
  ) {
    this.userData = join(home, 'data');
    this.extensions = join(home, 'extensions');
  }

  async install(vsix: string): Promise<void> {
    const args = this.args('--force', '--install-extension', vsix);
    await promisify(execFile)(this.command[0], args, { env: this.env() });
  }

  async serve({ port = 0, password, language, env }: ServeOptions = {}): Promise<Server> {
    const args = this.args(
      ...['--bind-addr', `127.0.0.1:${port}`, '--auth', password ? 'password' : 'none'],
      ...(language ? ['--locale', language] : []),
      ...QUIET,
    );
    // Detached, it leads a process group, so that one signal reaches all that it has started.
    const child = spawn(this.command[0], args, {
      env: { ...this.env(), ...env, PASSWORD: password },
      detached: true,
    });
    const exited = once(child, 'exit');
    const killGroup = (): void => {
      if (child.exitCode === null && child.signalCode === null)
        process.kill(-child.pid!, 'SIGKILL');
    };
    process.prependListener('exit', killGroup);

    const output = new EventEmitter();
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => output.emit('line', line));
    }
    return {
      url: await announcedUrl(output, exited),
      output,
      exited,
      async kill() {
        process.off('exit', killGroup);
        killGroup();
        await exited;
      },
    };
  }

  private args(...more: string[]): string[] {
    return [
      ...this.command.slice(1),
      ...['--config', join(this.home, 'config.yaml')],
      ...['--user-data-dir', this.userData, '--extensions-dir', this.extensions],
      ...more,
    ];
  }

  private env(): NodeJS.ProcessEnv {
    return {
      ...process.env,
      XDG_DATA_HOME: this.home,
      EXTENSIONS_GALLERY: '{}',
      // Each of these would overrule an argument, or hand the job to an editor that is already open.
      PORT: undefined,
      CODE_SERVER_HOST: undefined,
      HASHED_PASSWORD: undefined,
      VSCODE_IPC_HOOK_CLI: undefined,
    };
  }
}

function announcedUrl(output: EventEmitter, exited: Promise<unknown>): Promise<URL> {
  return new Promise((resolve, reject) => {
    const printed: string[] = [];
    output.on('line', function read(line: string) {
      printed.push(line);
      const url = /HTTP server listening on (\S+)/.exec(line)?.[1];
      if (!url) return;
      output.off('line', read);
      resolve(new URL(url));
    });
    exited.then(() => reject(new Error(`code-server stopped:\n${printed.join('\n')}`)), reject);
  });
}

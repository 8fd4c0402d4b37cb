import { aptInstall, type Command, onPath, succeeds } from './programs';

/** Whether this process runs where no packet can leave, and so may advertise, browse and bridge. */
export const inPrivateNetwork = process.env.GOMOKU_PRIVATE_NETWORK === '1';

const NO_PRIVATE_NETWORK =
  'No network namespace can be made here. That takes Linux, iproute2, and root or user namespaces.';

/**
 * The words that put a command in a network of its own, with only loopback in it, and in a process
 * namespace, which nothing outlives. Undefined where the system does not allow that.
 */
function privateNetwork(): Command | undefined {
  if (process.platform !== 'linux') return undefined;
  if (!onPath('ip')) aptInstall('iproute2');
  const prefix: Command = [
    'unshare',
    ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
    ...['--net', '--pid', '--fork', '--kill-child', '--mount-proc'],
    // The shell stays as process 1, since Node would not reap the orphans of a killed editor.
    ...['sh', '-c', 'ip link set lo up && GOMOKU_PRIVATE_NETWORK=1 "$@"; exit $?', 'sh'],
  ];
  return succeeds([...prefix, 'true'], { stdio: 'ignore' }) ? prefix : undefined;
}

/** Runs a command in a private network, or where there is none to be had, says so and runs it here. */
export function succeedsInPrivate(command: Command, env?: NodeJS.ProcessEnv): boolean {
  const prefix = inPrivateNetwork ? [] : privateNetwork();
  if (!prefix) console.warn(`${NO_PRIVATE_NETWORK} Keeping to loopback, with discovery off.`);
  return succeeds([...(prefix ?? []), ...command] as Command, { env: { ...process.env, ...env } });
}

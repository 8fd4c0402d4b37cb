import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { inPrivateNetwork } from '../../../scripts/private-network';
import { type Command, tsx } from '../../../scripts/programs';

let lans = 0;
let cables = 0;

function run([program, ...args]: Command): void {
  execFileSync(program, args);
}

function ip(words: string): Command {
  return ['ip', ...words.split(' ')];
}

/** A switch, with a /24 of its own and no router. Tests that need one skip unless `inPrivateNetwork`. */
export class Lan {
  readonly bridge = `lan${++lans}`;
  private readonly machines: Machine[] = [];
  private addresses = 0;

  constructor(private readonly subnet = `192.168.${lans}`) {
    if (!inPrivateNetwork) throw new Error('A LAN is only made inside a private network.');
    // With snooping and no router to ask who is listening, a bridge may drop multicast.
    run(ip(`link add ${this.bridge} up type bridge mcast_snooping 0`));
  }

  async addMachine(): Promise<Machine> {
    // A namespace lasts as long as a process is in it, and `cat` ends when this process does.
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'ip link set lo up && echo && exec cat']);
    await once(holder.stdout, 'data');
    const machine = new Machine(holder, this);
    this.machines.push(machine);
    return machine;
  }

  nextAddress(): string {
    return `${this.subnet}.${10 + ++this.addresses}`;
  }

  close(): void {
    for (const machine of this.machines) machine.switchOff();
    run(ip(`link delete ${this.bridge}`));
  }
}

/** A computer on a LAN: a network namespace, which shares the files and processes of the test. */
export class Machine {
  readonly adapter: Adapter;
  private readonly processes: ChildProcess[];

  constructor(
    private readonly holder: ChildProcess,
    lan: Lan,
  ) {
    this.processes = [holder];
    this.adapter = this.addAdapter(lan, 'eth0');
  }

  get pid(): number {
    return this.holder.pid!;
  }

  get address(): string {
    return this.adapter.address;
  }

  /** The name is the one that the product sees, such as `tun0` or `docker0`. */
  addAdapter(lan: Lan, name: string): Adapter {
    return new Adapter(this, lan, name);
  }

  inside(command: Command): Command {
    return ['nsenter', '--target', String(this.pid), '--net', ...command];
  }

  /** Runs a TypeScript or JavaScript file here to its end, and returns what it printed. */
  async runScript(script: string, ...scriptArgs: string[]): Promise<string> {
    const [program, ...args] = this.inside(tsx(script, ...scriptArgs));
    return (await promisify(execFile)(program, args)).stdout;
  }

  /** Starts a script that stays, and that the test talks to with `send` and `message`. */
  startScript(script: string, ...scriptArgs: string[]): ChildProcess {
    const [program, ...args] = this.inside(tsx(script, ...scriptArgs));
    const child = spawn(program, args, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
    this.processes.push(child);
    return child;
  }

  switchOff(): void {
    for (const child of this.processes) child.kill('SIGKILL');
  }
}

/** A machine's connection to a LAN. */
export class Adapter {
  address: string;
  private readonly cable = `cable${++cables}`;

  constructor(
    private readonly machine: Machine,
    private readonly lan: Lan,
    private readonly name: string,
  ) {
    this.address = lan.nextAddress();
    run(ip(`link add ${this.cable} up type veth peer name ${name} netns ${machine.pid}`));
    run(machine.inside(ip(`address add ${this.address}/24 dev ${name}`)));
    run(machine.inside(ip(`link set ${name} up`)));
    this.heal();
  }

  /** Loses every packet from now on, and neither end is told. */
  partition(): void {
    run(ip(`link set ${this.cable} nomaster`));
  }

  heal(): void {
    run(ip(`link set ${this.cable} master ${this.lan.bridge}`));
  }

  /** Takes a new address, as from a new DHCP lease, and returns it. */
  changeAddress(): string {
    run(this.machine.inside(ip(`address delete ${this.address}/24 dev ${this.name}`)));
    this.address = this.lan.nextAddress();
    run(this.machine.inside(ip(`address add ${this.address}/24 dev ${this.name}`)));
    return this.address;
  }
}

import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Machine } from './harness';

/** The test's end of `discovery-peer.ts`. */
export class DiscoveryPeer {
  private found: string[] = [];

  private constructor(private readonly child: ChildProcess) {
    child.on('message', (found: string[]) => (this.found = found));
  }

  static async start(machine: Machine): Promise<DiscoveryPeer> {
    const child = machine.startScript(join(__dirname, 'discovery-peer.ts'));
    await once(child, 'message');
    return new DiscoveryPeer(child);
  }

  advertise(ids: string[]): void {
    this.child.send(ids);
  }

  browse(): void {
    this.found = [];
    this.child.send('browse');
  }

  stop(): void {
    this.child.send('stop');
  }

  /** Each host as `id@address`, once there are exactly so many. */
  async finds(count: number): Promise<string[]> {
    while (this.found.length !== count) await once(this.child, 'message');
    return this.found;
  }
}

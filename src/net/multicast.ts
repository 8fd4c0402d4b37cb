import multicastDns, { type MulticastDNS } from 'multicast-dns';
import { type Adapter, adapters } from './adapters';

const RESCAN_MS = 2000;

/**
 * One mDNS socket for each IPv4 adapter, following adapters as they come and go. A single socket
 * would send by the default route alone, which may be a VPN's or may not exist.
 */
export class Multicast {
  adapters: readonly Adapter[] = [];
  readonly sockets = new Map<string, MulticastDNS>();
  private readonly timer = setInterval(() => this.rescan(), RESCAN_MS);

  constructor(
    private readonly opened: (socket: MulticastDNS, address: string) => void,
    private readonly log: (line: string) => void,
    private readonly only?: string,
  ) {
    this.rescan();
  }

  close(lastWord?: (socket: MulticastDNS, address: string, done: () => void) => void): void {
    clearInterval(this.timer);
    for (const [address, socket] of this.sockets) {
      socket.removeAllListeners('query').removeAllListeners('response');
      if (lastWord) lastWord(socket, address, () => socket.destroy());
      else socket.destroy();
    }
    this.sockets.clear();
  }

  private rescan(): void {
    this.adapters = adapters();
    const addresses = this.adapters
      .filter(({ family, address }) => family === 'IPv4' && address === (this.only ?? address))
      .map(({ address }) => address);
    for (const [address, socket] of this.sockets) {
      if (addresses.includes(address)) continue;
      socket.destroy();
      this.sockets.delete(address);
    }
    for (const address of addresses) {
      if (this.sockets.has(address)) continue;
      const socket = multicastDns({ interface: address, bind: '0.0.0.0' });
      socket.on('error', (error) => this.log(`No discovery on ${address}: ${error.message}`));
      this.sockets.set(address, socket);
      this.opened(socket, address);
    }
  }
}

import { BlockList } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** Best first: how likely a colleague is to reach an address of this kind. */
const KINDS = [
  'lan',
  'self-assigned',
  'vpn',
  'virtual-machine',
  'wsl',
  'docker',
  'loopback',
] as const;
export type AdapterKind = (typeof KINDS)[number];

export interface Adapter {
  readonly name: string;
  readonly kind: AdapterKind;
  readonly address: string;
  readonly family: 'IPv4' | 'IPv6';
  readonly prefix: number;
}

const KIND_BY_NAME: readonly (readonly [RegExp, AdapterKind])[] = [
  [/wsl/i, 'wsl'],
  [/docker|podman|^(br-[\da-f]{12}|cni|flannel)/i, 'docker'],
  [/^(u?tun|tap|ppp|wg|zt|ipsec|cscotun|gpd)|vpn|wireguard|tailscale|zerotier|nordlynx/i, 'vpn'],
  [
    /^(virbr|vboxnet|vmnet|lx[cd]br|bridge1\d\d)|vmware|virtualbox|default switch/i,
    'virtual-machine',
  ],
];

/** This machine's addresses, best first. IPv6 ones are left out where IPv4 is there to type. */
export function adapters(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => {
      const ipv4 = infos.filter(({ family }) => family === 'IPv4');
      const usable = ipv4.length > 0 ? ipv4 : infos.filter(({ scopeid }) => !scopeid);
      return usable.map((info) => ({
        name,
        kind: kindOf(name, info),
        address: info.address,
        family: info.family,
        prefix: Number(info.cidr?.split('/')[1] ?? 32),
      }));
    })
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** How good a way to an IPv4 neighbour is: the place in `all` of the adapter that it is beside. */
export function rankOfNeighbour(address: string, all: readonly Adapter[]): number {
  const rank = all.findIndex((adapter) => {
    if (adapter.family !== 'IPv4') return false;
    const subnet = new BlockList();
    subnet.addSubnet(adapter.address, adapter.prefix);
    return subnet.check(address);
  });
  return rank < 0 ? all.length : rank;
}

function kindOf(name: string, { internal, address, mac }: NetworkInterfaceInfo): AdapterKind {
  if (internal) return 'loopback';
  const named = KIND_BY_NAME.find(([pattern]) => pattern.test(name));
  if (named) return named[1];
  // A tunnel has no hardware address.
  if (mac === '00:00:00:00:00:00') return 'vpn';
  return address.startsWith('169.254.') ? 'self-assigned' : 'lan';
}

import { type AdapterKind, adapters } from '../net/adapters';
import { makeAddress } from '../net/address';
import type { Advert } from '../net/advert';
import type * as discovery from '../net/discovery';
import type { Surroundings } from './surroundings';

export type Stop = () => void;

export interface OwnAddress {
  readonly address: string;
  readonly kind: AdapterKind;
  readonly adapter: string;
}

/** Where a guest can reach this machine's `port`, best first. */
export function ownAddresses(port: number, only: string | undefined): OwnAddress[] {
  const all = adapters();
  const named = all.filter(({ address }) => address === only);
  return (named.length > 0 ? named : all).map(({ address, kind, name }) => ({
    address: makeAddress({ host: address, port }),
    kind,
    adapter: name,
  }));
}

export function advertise(around: Surroundings, advert: Advert): Stop {
  return onceLoaded(around, (lan) => lan.advertise(advert, around.log, around.listenAddress()));
}

export function browse(around: Surroundings, report: (found: discovery.Found[]) => void): Stop {
  return onceLoaded(around, (lan) => lan.browse(report, around.log));
}

/** Discovery loads on first use, and may be told to stop before it has started. */
function onceLoaded(around: Surroundings, start: (lan: typeof discovery) => Stop): Stop {
  let stop: Stop | undefined;
  let stopped = false;
  around
    .discovery()
    ?.then((lan) => (stop = stopped ? undefined : start(lan)))
    .catch((error: unknown) => around.log(`No discovery: ${String(error)}`));
  return () => {
    if (!stopped) stop?.();
    stopped = true;
  };
}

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

/** Where a guest can reach this machine's `port`, best first, if it listens on `only` or on all. */
export function ownAddresses(port: number, only: string | undefined): OwnAddress[] {
  const all = adapters();
  const isOnAll = only === undefined || only === '0.0.0.0' || only === '::';
  const known = isOnAll ? all : all.filter(({ address }) => address === only);
  if (only && known.length === 0) {
    const kind = /^(localhost|::1|127\..*)$/i.test(only) ? 'loopback' : 'lan';
    return [{ address: makeAddress({ host: only, port }), kind, adapter: only }];
  }
  return known.map(({ address, kind, name }) => ({
    address: makeAddress({ host: address, port }),
    kind,
    adapter: name,
  }));
}

export function advertise(around: Surroundings, advert: Advert): Stop {
  return whileAllowed(around, (lan) => lan.advertise(advert, around.log, around.listenAddress()));
}

export function browse(around: Surroundings, report: (found: discovery.Found[]) => void): Stop {
  return whileAllowed(
    around,
    (lan) => lan.browse(report, around.log),
    () => report([]),
  );
}

/** Runs for as long as the setting allows. Discovery loads on first use, so it may be stopped first. */
function whileAllowed(
  around: Surroundings,
  start: (lan: typeof discovery) => Stop,
  onSwitch?: () => void,
): Stop {
  let stop: Stop | undefined;
  let run = 0;
  const halt = (): void => {
    run++;
    stop?.();
    stop = undefined;
  };
  const begin = (): void => {
    const mine = run;
    around
      .discovery()
      ?.then((lan) => mine === run && (stop = start(lan)))
      .catch((error: unknown) => around.log(`No discovery: ${String(error)}`));
  };
  const listener = around.onDiscoverySwitched(() => {
    halt();
    onSwitch?.();
    begin();
  });
  begin();
  return () => {
    listener.dispose();
    halt();
  };
}

import type { Advert } from '../net/advert';
import type * as discovery from '../net/discovery';
import type { Surroundings } from './surroundings';

export type Stop = () => void;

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

import type { Address } from './address';
import { rankOfNeighbour } from './adapters';
import { type Advert, makeAdvert, parseAdverts, SERVICE } from './advert';
import { Crowd } from './crowd';
import { Multicast } from './multicast';

const QUERY_MS = 1000;
/** However many ask, a table answers no more often than this. */
const ANSWER_MS = 400;
/** A host that vanishes says no goodbye, so it goes after three unanswered queries. */
const EXPIRY_MS = 3500;
const REPORT_MS = 50;
const MAX_SIGHTINGS = 512;

export interface Found extends Advert {
  readonly address: Address;
}

interface Sighting {
  readonly from: string;
  readonly advert: Advert;
  heardAt: number;
}

type Log = (line: string) => void;

/** Advertises until the returned function is called. `only` keeps it to one adapter's address. */
export function advertise(advert: Advert, log: Log, only?: string): () => void {
  let pause: NodeJS.Timeout | undefined;
  let askedDuringPause = false;
  const answer = (): void => {
    askedDuringPause = pause !== undefined;
    if (askedDuringPause) return;
    for (const [address, socket] of multicast.sockets) socket.respond(makeAdvert(advert, address));
    pause = setTimeout(() => {
      pause = undefined;
      if (askedDuringPause) answer();
    }, ANSWER_MS);
  };
  const names = [SERVICE, `${advert.id}.${SERVICE}`, `${advert.id}.local`];
  const multicast = new Multicast(
    (socket, address) => {
      socket.respond(makeAdvert(advert, address));
      socket.on('query', ({ questions }) => {
        if (questions.some(({ name }) => names.includes(name))) answer();
      });
    },
    log,
    only,
  );
  return () => {
    clearTimeout(pause);
    multicast.close((socket, address, done) =>
      socket.respond(makeAdvert(advert, address, 0), done),
    );
  };
}

/** Reports the whole list whenever it changes, until the returned function is called. */
export function browse(report: (found: Found[]) => void, log: Log): () => void {
  const crowd = new Crowd<Sighting>(MAX_SIGHTINGS);
  let reporting: NodeJS.Timeout | undefined;
  const changed = (): void => {
    reporting ??= setTimeout(() => {
      reporting = undefined;
      report(bestOf([...crowd], (from) => rankOfNeighbour(from, multicast.adapters)));
    }, REPORT_MS);
  };
  const hear = (advert: Advert, from: string, withdrawn: boolean): void => {
    const known = [...crowd].find((seen) => seen.advert.id === advert.id && seen.from === from);
    if (withdrawn) {
      if (known && crowd.delete(known)) changed();
    } else if (known) {
      known.heardAt = performance.now();
    } else {
      crowd.add({ advert, from, heardAt: performance.now() });
      changed();
    }
  };
  const multicast: Multicast = new Multicast((socket) => {
    socket.query(SERVICE, 'PTR');
    // The sender's address is one that reaches it from here, which those in its records may not be.
    socket.on('response', ({ answers, additionals }, { address }) => {
      for (const { advert, withdrawn } of parseAdverts([...answers, ...additionals])) {
        hear(advert, address, withdrawn);
      }
    });
  }, log);
  const querying = setInterval(() => {
    for (const socket of multicast.sockets.values()) socket.query(SERVICE, 'PTR');
    for (const seen of crowd) {
      if (performance.now() - seen.heardAt > EXPIRY_MS && crowd.delete(seen)) changed();
    }
  }, QUERY_MS);
  return () => {
    clearInterval(querying);
    clearTimeout(reporting);
    multicast.close();
  };
}

/** A host with several adapters is heard once on each. It is listed once, by the best way to it. */
function bestOf(sightings: readonly Sighting[], rank: (from: string) => number): Found[] {
  const best = new Map<string, Sighting>();
  for (const seen of sightings) {
    const rival = best.get(seen.advert.id);
    if (!rival || rank(seen.from) < rank(rival.from)) best.set(seen.advert.id, seen);
  }
  return [...best.values()].map(({ advert, from }) => ({
    ...advert,
    address: { host: from, port: advert.port },
  }));
}

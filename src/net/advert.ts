import type { Answer } from 'dns-packet';
import * as v from 'valibot';
import { MatchId } from '../game/entry';
import { PlayerName } from '../game/player-name';
import { Terms } from '../game/terms';

export const SERVICE = '_gomoku._tcp.local';
const TTL_SECONDS = 10;

/** A table that waits for anyone says whose it is. One that has lost its guest says only which. */
const Notice = v.union([
  v.object({ name: PlayerName, terms: v.pipe(v.string(), v.parseJson(), Terms) }),
  v.object({ match: MatchId }),
]);

export interface Advert {
  /** Random, so that it tells nobody the machine's name. */
  readonly id: string;
  readonly port: number;
  readonly notice: v.InferOutput<typeof Notice>;
}

/** The DNS-SD records of an advert. A time to live of zero withdraws it. */
export function makeAdvert(
  { id, port, notice }: Advert,
  address: string,
  ttl = TTL_SECONDS,
): Answer[] {
  const name = `${id}.${SERVICE}`;
  const target = `${id}.local`;
  const text = Object.entries(notice).map(
    ([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return [
    { type: 'PTR', name: SERVICE, ttl, data: name },
    { type: 'SRV', name, ttl, flush: true, data: { port, target } },
    { type: 'TXT', name, ttl, flush: true, data: text },
    { type: 'A', name: target, ttl, flush: true, data: address },
  ];
}

/** The adverts among a packet's records, which anyone may have written. */
export function parseAdverts(records: readonly Answer[]): { advert: Advert; withdrawn: boolean }[] {
  return records.flatMap((service) => {
    if (service.type !== 'SRV' || !service.name.endsWith(`.${SERVICE}`)) return [];
    const text = records.find(({ type, name }) => type === 'TXT' && name === service.name);
    if (text?.type !== 'TXT' || service.data.port === 0) return [];
    const pairs = [text.data].flat().map((pair) => pair.toString().split(/=(.*)/s, 2));
    const notice = v.safeParse(Notice, Object.fromEntries(pairs));
    if (!notice.success) return [];
    const id = service.name.slice(0, -SERVICE.length - 1);
    return [
      { advert: { id, port: service.data.port, notice: notice.output }, withdrawn: !service.ttl },
    ];
  });
}

import type { Entry } from '../game/entry';
import { otherSeat } from '../game/event';
import { actionFor } from '../game/match';
import { colourOf } from '../game/round';
import {
  DRAW_AGREED,
  DRAW_OFFER,
  DRAW_REFUSED,
  type Frame,
  FrameReader,
  makeFrame,
} from '../net/frame';
import { parseGreeting } from '../net/greeting';
import { frameTypeOf, intentOf } from '../net/intent-frame';
import { hangUp, MAX_QUEUED_BYTES, type Wire } from '../net/wire';
import type { HostTable } from './host-table';
import { Pace } from './pace';

/** Room for a whole game at a script's speed. A person at a mouse comes nowhere near it. */
const MAX_FRAMES_PER_SECOND = 500;

/** Seats a FiveChess program, which knows moves and draws, and plays one round. */
export function seatFiveChess(table: HostTable, wire: Wire): void {
  const seat = otherSeat(table.seating.seat);
  const reader = new FrameReader();
  const pace = new Pace(MAX_FRAMES_PER_SECOND, 1000);

  function receive(frame: Frame): void {
    const floods = !pace.allows() || wire.writableLength > MAX_QUEUED_BYTES;
    // An extension whose greeting came this late must not be played unencrypted.
    if (floods || parseGreeting(frame) !== undefined) return table.close('their-breach');
    const intent = intentOf(frame);
    if (!intent) return;
    const wrongColour =
      intent.kind === 'move' && frame.colour !== colourOf(table.match.round, seat);
    if (!wrongColour && !table.submit(seat, actionFor(table.match, intent))) return;
    // It locks its board until an offer is answered.
    if (frame.type === DRAW_OFFER) wire.write(makeFrame(DRAW_REFUSED));
    else if (intent.kind === 'move') table.tell('fivechess-refused');
  }

  function send(entry: Entry): void {
    if (entry.type !== 'event') return;
    const { intent } = entry;
    const { finished, round } = table.match;
    const type = frameTypeOf(intent);
    if (type === DRAW_OFFER && finished.length > 0) {
      // The offers crossed, and FiveChess still waits for the answer to its own.
      wire.write(makeFrame(DRAW_AGREED));
    } else if (type && entry.seat !== seat) {
      const stone = intent.kind === 'move' && {
        point: intent.point,
        colour: colourOf(round, entry.seat),
      };
      wire.write(makeFrame(type, stone || {}));
    }
    if (finished.length > 0) table.close('fivechess-done');
  }

  table.on('entry', send);
  table.on('close', () => hangUp(wire));
  table.resume();
  wire.on('close', () => table.close('fivechess-gone'));
  wire.on('data', (chunk) => {
    for (const frame of reader.read(chunk)) if (!table.ending) receive(frame);
  });
  wire.resume();
}

// Runs on one machine of a test's LAN: advertises and browses as the test tells it to.
import { DEFAULT_TERMS } from '../../src/game/terms';
import { advertise, browse } from '../../src/net/discovery';

const stops: (() => void)[] = [];

process.on('message', (order: 'browse' | 'stop' | string[]) => {
  if (order === 'browse') {
    stops.push(
      browse(
        (found) => process.send?.(found.map(({ id, address }) => `${id}@${address.host}`)),
        console.error,
      ),
    );
  } else if (order === 'stop') {
    for (const stop of stops.splice(0)) stop();
  } else {
    for (const id of order)
      stops.push(
        advertise({ id, port: 15155, notice: { name: id, terms: DEFAULT_TERMS } }, console.error),
      );
  }
});
process.send?.('ready');

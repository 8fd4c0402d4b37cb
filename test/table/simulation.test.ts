import assert from 'node:assert/strict';
import { simulate } from './simulation';

describe('whole tables, simulated', () => {
  it('end with the same log, whatever befalls them', () => {
    const runs = 400;
    const { events, rounds, restarts } = simulate(runs);
    // A simulation in which nothing happens would pass too.
    assert.ok(
      events > 10 * runs && rounds > runs && restarts > runs,
      `${events} ${rounds} ${restarts}`,
    );
  });
});

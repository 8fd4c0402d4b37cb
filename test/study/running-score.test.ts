import assert from 'node:assert/strict';
import { detailsOf, makeLine, parseLine } from '../../src/store/history-line';
import { withRunningScores } from '../../src/study/running-score';
import { roundRow } from '../../src/view/study/past-round-words';
import { sampleRound } from './sample-round';

describe('the list of past rounds', () => {
  it('keeps a running score for each opponent, whatever their name or colour', () => {
    const rounds = [
      sampleRound(1),
      sampleRound(2, { opponentId: 'another Bo' }),
      sampleRound(3, { user: 'white', names: { black: 'Robert', white: 'Ada' } }),
      sampleRound(4, { outcome: { reason: 'agreement', winner: null } }),
      sampleRound(5, { outcome: null }),
      sampleRound(6, {
        user: null,
        opponentId: 'shared',
        outcome: { reason: 'time', winner: 'white' },
      }),
    ];
    const rows = withRunningScores(rounds.map((round) => parseLine(makeLine(round))!)).map(
      ({ round, score }) => roundRow(detailsOf(round)!, score, 9, 'today'),
    );
    assert.deepEqual(
      rows.map(({ label, description }) => [label, description]),
      [
        ['One board — White won', 'Black 0, white 1, 0 drawn'],
        ['Bo — Unfinished', 'Score 1–1, 1 drawn'],
        ['Bo — Draw', 'Score 1–1, 1 drawn'],
        ['Robert — You lost', 'Score 1–1, 0 drawn'],
        ['Bo — You won', 'Score 1–0, 0 drawn'],
        ['Bo — You won', 'Score 1–0, 0 drawn'],
      ],
    );
    assert.equal(
      rows[5].detail,
      'today · you played black · 9 moves · five in a row · Freestyle 15×15',
    );
  });
});

import assert from 'node:assert/strict';
import { recordOf } from '../../src/records/round-record';
import * as history from '../../src/store/history-line';
import { makeHeader, makeLine, parseJournal } from '../../src/store/journal-format';
import { startStudy } from '../../src/study/study';
import { sampleRound } from '../../test/study/sample-round';
import { roughly, type Target } from './fuzzer';
import { JSON_WORDS, MATCH_ID, sampleEntries, TERMS } from './sample-match';

export function storeTargets(): Target[] {
  const header = makeHeader({
    match: MATCH_ID,
    terms: TERMS,
    seat: 'first',
    name: 'Ada',
    opponent: { kind: 'guest', name: 'Bo', identity: 'ab:cd', port: 15155 },
  });
  const lines = [...sampleEntries(), { type: 'paused', ms: 40 } as const].map(makeLine);
  return [
    {
      name: 'journal',
      seeds: [Buffer.from(header + lines.join(''))],
      words: JSON_WORDS,
      run: readJournal,
    },
    {
      name: 'history',
      seeds: [Buffer.from(history.makeLine(sampleRound(1)))],
      words: [...JSON_WORDS, '\t', 'hh', '--', 'tt'],
      run: readHistoryLine,
    },
  ];
}

/** A journal is cut to its good bytes before the next append, so those alone must read the same. */
function readJournal(input: Buffer): string {
  const journal = parseJournal(input);
  if (!journal.ok) return journal.error;
  const { saved, goodBytes, damagedLine } = journal.value;
  assert.deepEqual(parseJournal(input.subarray(0, goodBytes)), {
    ok: true,
    value: { saved, goodBytes },
  });
  return [saved.log.entries.length, roughly(damagedLine ?? 0), saved.log.match.round.phase].join();
}

/** A round that is listed opens, or is known to be damaged. */
function readHistoryLine(input: Buffer): string {
  const listed = history.parseLine(input.toString());
  const round = listed && history.unpack(listed);
  if (!round) return listed ? 'damaged' : 'unlisted';
  const game = recordOf(round);
  assert.match(game.date ?? '', /^\d+-\d\d-\d\d$/);
  const { line } = startStudy(game);
  assert.ok(line.length - 1 <= round.moves.length);
  return [game.size, roughly(line.length)].join();
}

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadIdentity } from '../../src/store/identity';
import { parseJournal } from '../../src/store/journal-format';
import { Journals } from '../../src/store/journals';

const VERSION_1 = fs.readFileSync(join(__dirname, 'fixtures', 'journal-1.jsonl'));
const line = (number) => ({ type: 'chat', seat: 'first', number, text: `line ${number}` });

describe('a journal', () => {
  let directory, journals, claims;
  beforeEach(() => {
    directory = fs.mkdtempSync(join(tmpdir(), 'gomoku-'));
    journals = new Journals(join(directory, 'matches'));
    claims = [];
  });
  afterEach(() => {
    for (const { journal } of claims) journal.close();
    fs.rmSync(directory, { recursive: true });
  });

  const held = (claim) => (claims.push(claim), claim);
  const start = () => held(journals.start(parseJournal(VERSION_1).value.saved.seating));
  const files = () =>
    fs.readdirSync(join(directory, 'matches')).map((name) => join(directory, 'matches', name));
  const savedLines = () => journals.unfinished()[0].saved.value.log.chat.length;

  it('of format 1 opens whole', () => {
    const { seating, log, pausedMs, archived } = parseJournal(VERSION_1).value.saved;
    const { round, finished } = log.match;
    assert.deepEqual(
      [
        seating.name,
        seating.opponent.port,
        pausedMs,
        archived,
        log.chat[0].text,
        finished[0].outcome.winner,
        round.black,
        round.position.moves,
      ],
      ['黑方', 15156, 2500, 1, '再来 🙂', 'first', 'second', [{ x: 3, y: 4 }]],
    );
  });

  it('that is cut at any byte gives the whole lines before the cut', () => {
    for (let length = VERSION_1.indexOf('\n') + 1; length <= VERSION_1.length; length++) {
      const { goodBytes, damagedLine } = parseJournal(VERSION_1.subarray(0, length)).value;
      assert.deepEqual(
        [goodBytes, damagedLine],
        [VERSION_1.lastIndexOf('\n', length - 1) + 1, undefined],
      );
    }
  });

  it('loses its torn last line before the next is appended', () => {
    const { ticket, journal } = start();
    journal.append(line(1));
    fs.appendFileSync(files()[0], '{"type":"ch');
    held(journals.claim(ticket, 'kept').value).journal.append(line(2));
    assert.equal(savedLines(), 2);
  });

  it('is written only by the window that claimed it last', () => {
    const { ticket, journal } = start();
    journal.append(line(1));
    let taken = 0;
    journal.on('taken', () => taken++);
    held(journals.claim(ticket, 'renewed').value);
    journal.append(line(2));
    assert.deepEqual([taken, savedLines()], [1, 1]);
  });

  it('warns while it cannot be written, and then catches up', () => {
    fs.writeFileSync(join(directory, 'matches'), 'a file where the folder should be');
    const { journal } = start();
    const reports = [];
    journal.on('health', (failure) => reports.push(failure));
    journal.append(line(1));
    journal.append(line(2));
    fs.rmSync(join(directory, 'matches'));
    journal.append(line(3));
    assert.deepEqual([reports, savedLines()], [['EEXIST', undefined], 3]);
  });

  it('is not given up when its folder is out of reach for a moment', function () {
    // Windows does not move a folder that holds an open file.
    if (process.platform === 'win32') this.skip();
    const { journal } = start();
    const reports = [];
    journal.on('health', (failure) => reports.push(failure)).on('taken', assert.fail);
    journal.append(line(1));
    fs.renameSync(join(directory, 'matches'), join(directory, 'away'));
    journal.append(line(2));
    fs.renameSync(join(directory, 'away'), join(directory, 'matches'));
    journal.flush();
    assert.deepEqual([reports, savedLines()], [['ENOENT', undefined], 2]);
  });

  it('that is damaged, or from a newer version, is never destroyed', () => {
    for (const [from, to, error] of [
      ['"version":1', '"version":2', 'newer-format'],
      ['"terms"', '"te', 'damaged'],
    ]) {
      const { ticket, journal } = start();
      journal.flush();
      journal.close();
      const text = fs.readFileSync(files()[0], 'utf8').replace(from, to);
      fs.writeFileSync(files()[0], text);
      assert.equal(journals.claim(ticket, 'kept').error, error);
      assert.equal(fs.readFileSync(files()[0], 'utf8'), text);
      fs.rmSync(files()[0]);
    }
  });

  it('has beside it one key, however many windows race to make it, for this user alone', async () => {
    const path = join(directory, 'identity.pem');
    const contexts = await Promise.all([loadIdentity(path), loadIdentity(path)]);
    const [a, b] = contexts.map(({ context }) => context.getCertificate());
    assert.deepEqual([a, fs.readdirSync(directory)], [b, ['identity.pem']]);
    if (process.platform !== 'win32') assert.equal(fs.statSync(path).mode & 0o777, 0o600);
  });
});

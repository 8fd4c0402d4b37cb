import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { History } from '../../src/store/history';
import { makeLine, unpack } from '../../src/store/history-line';
import { sampleRound } from '../study/sample-round';

describe('the history', () => {
  let scratch: string, directory: string, file: string, history: History;
  const ids = async (): Promise<string[]> => (await history.list()).map(({ id }) => id);

  beforeEach(() => {
    scratch = fs.mkdtempSync(join(tmpdir(), 'history-'));
    directory = join(scratch, 'storage', 'history');
    file = join(directory, 'rounds.tsv');
    history = new History(directory);
  });
  afterEach(() => fs.rmSync(scratch, { recursive: true }));

  it('is empty, and makes no file, until a round is added', async () => {
    await history.delete('round-1');
    await history.deleteAll();
    assert.deepEqual([await ids(), fs.readdirSync(scratch)], [[], []]);
  });

  it('gives a round back as it was added', async () => {
    const round = sampleRound(1, {
      terms: { ...sampleRound(1).terms, size: 20, clock: { initialMs: 1000, incrementMs: 0 } },
      moves: [{ x: 0, y: 19 }, null, { x: 19, y: 0 }],
      names: { black: '李明 "]\\', white: 'two\nlines\u2028' },
    });
    history.add(round);
    const [stored] = await new History(directory).list();
    assert.deepEqual(unpack(stored), round);
  });

  it('lists rounds by their time, and one that was added twice once', async () => {
    for (const round of [sampleRound(2, { outcome: null }), sampleRound(1), sampleRound(2)])
      history.add(round);
    assert.deepEqual((await history.list()).map(unpack), [sampleRound(1), sampleRound(2)]);
  });

  it('throws when it cannot write', () => {
    fs.writeFileSync(join(scratch, 'storage'), 'a file in the way');
    assert.throws(() => history.add(sampleRound(1)));
  });

  it('loses nothing else to a line that is torn anywhere', async () => {
    history.add(sampleRound(0));
    const torn = Buffer.from(makeLine(sampleRound(999, { names: { black: '李明', white: '' } })));
    for (let length = 1; length < torn.length; length++) {
      fs.appendFileSync(file, torn.subarray(0, length));
      history.add(sampleRound(length));
    }
    assert.equal((await ids()).length, torn.length);
  });

  it('passes over damaged lines and other formats, and leaves them be', async () => {
    history.add(sampleRound(1));
    const good = makeLine(sampleRound(2));
    const others = ['\0\0\0', '{}', good.replace('won', 'w?n'), good.replace(/^1/, '2')];
    fs.appendFileSync(file, others.join('\n'));
    history.add(sampleRound(3));
    await history.delete('round-1');
    assert.deepEqual(await ids(), ['round-3']);
    assert.ok(fs.readFileSync(file, 'utf8').includes(others.join('\n')));
  });

  it('lists a round whose details are damaged, so that it can be deleted', async () => {
    history.add(sampleRound(1));
    fs.appendFileSync(file, makeLine(sampleRound(2)).replace('"size":15', '"size":99'));
    assert.deepEqual((await history.list()).map(unpack), [sampleRound(1), undefined]);
    await history.delete('round-2');
    assert.deepEqual(await ids(), ['round-1']);
  });

  it('reads a file that an editor has saved again', async () => {
    fs.mkdirSync(directory, { recursive: true });
    fs.writeFileSync(file, `\ufeff${makeLine(sampleRound(1))}\r\n  ${makeLine(sampleRound(2))}`);
    assert.deepEqual(await ids(), ['round-1', 'round-2']);
  });

  it('removes every trace of a deleted round, and nothing of any other', async () => {
    const secret = sampleRound(1, { names: { black: '秘密', white: 'Secret' } });
    const impostor = sampleRound(2, { names: { black: '李', white: '\n1\tround-1\t' } });
    for (const round of [impostor, secret, sampleRound(11), secret]) history.add(round);
    fs.appendFileSync(file, makeLine(secret).slice(0, -10));
    await history.delete('round-1');
    assert.deepEqual(await ids(), ['round-2', 'round-11']);
    assert.doesNotMatch(fs.readFileSync(file, 'utf8'), /秘密|Secret/);
  });

  it('deletes everything, and goes on afterwards', async () => {
    history.add(sampleRound(1));
    await history.deleteAll();
    assert.deepEqual(fs.readdirSync(directory), []);
    history.add(sampleRound(2));
    assert.deepEqual(await ids(), ['round-2']);
  });

  it('loses no round while several windows add and delete at once', async () => {
    const window = `
      const { History } = require('./src/store/history.ts');
      const { sampleRound } = require('./test/study/sample-round.ts');
      const [directory, first] = process.argv.slice(1);
      (async () => {
        const history = new History(directory);
        for (let number = +first; number < +first + 200; number++) {
          history.add(sampleRound(number));
          if (number % 10 === 0) await history.delete('round-' + number);
        }
      })();`;
    await Promise.all(
      ['0', '200', '400'].map((first) =>
        promisify(execFile)(process.execPath, ['-r', 'tsx/cjs', '-e', window, directory, first], {
          cwd: join(__dirname, '../..'),
        }),
      ),
    );
    const kept = Array.from({ length: 600 }, (_, number) => number).filter((number) => number % 10);
    assert.deepEqual(
      await ids(),
      kept.map((number) => `round-${number}`),
    );
  });
});

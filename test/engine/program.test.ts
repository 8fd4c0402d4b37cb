import assert from 'node:assert/strict';
import { homedir } from 'node:os';
import { parseProgram } from '../../src/engine/program';

describe('the settings for an outside engine', () => {
  it('may quote the path, or start it at the home folder', () => {
    assert.equal(parseProgram('"C:\\My Engines\\a.exe"', []).path, 'C:\\My Engines\\a.exe');
    assert.equal(parseProgram('~/rapfi/~a', []).path, `${homedir()}/rapfi/~a`);
  });

  it('may give the arguments in a list or a line, or not at all', () => {
    const given = [['--threads', 2], ' --threads  2', '', null];
    assert.deepEqual(
      given.map((args) => parseProgram('a', args).args),
      [['--threads', '2'], ['--threads', '2'], [], []],
    );
  });
});

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import bundle from '../l10n/bundle.l10n.zh-cn.json';
import manifest from '../package.json';
import english from '../package.nls.json';
import chinese from '../package.nls.zh-cn.json';
import { root } from '../scripts/checkout';
import { sentences } from '../scripts/sentences';

const read = (path) => readFileSync(join(root, path), 'utf8');
const all = (text, pattern) =>
  [...new Set([...text.matchAll(pattern)].map(([, found]) => found))].sort();

describe('the Chinese translation', () => {
  it('has every sentence of the source, and no other', () => {
    assert.deepEqual(Object.keys(bundle).sort(), sentences().sort());
  });

  it('has every string of the manifest, as the English has', () => {
    const used = all(JSON.stringify(manifest), /"%(.+?)%"/g);
    assert.deepEqual([Object.keys(english).sort(), Object.keys(chinese).sort()], [used, used]);
  });

  it('keeps every placeholder, and leaves no words in English', () => {
    const pairs = [
      ...Object.entries(bundle),
      ...Object.keys(english).map((key) => [english[key], chinese[key]]),
    ];
    for (const [source, translation] of pairs) {
      assert.deepEqual(all(translation, /(\{\d\})/g), all(source, /(\{\d\})/g), source);
      if (/[a-z]{2} [a-z]{2}/.test(source)) assert.match(translation, /\p{Script=Han}/u, source);
    }
  });
});

describe('the docs', () => {
  const { commands, configuration } = manifest.contributes;
  const reference = read('docs/commands.md');

  it('list the commands of the manifest, by title and by id', () => {
    const listed = all(reference.replaceAll(/ +/g, ' '), /^\| (.+? \| `gomoku\.\w+`) \|/gm);
    const declared = commands.map(
      ({ command, title }) => `${english[title.slice(1, -1)]} | \`${command}\``,
    );
    assert.deepEqual(listed, declared.sort());
  });

  it('list the settings of the manifest, with their defaults', () => {
    const listed = all(reference.replaceAll(/ +/g, ' '), /^\| (`gomoku\.[\w.]+` \| `.*?`) \|/gm);
    const declared = Object.entries(configuration.properties).map(
      ([name, setting]) => `\`${name}\` | \`${JSON.stringify(setting.default)}\``,
    );
    assert.deepEqual(listed, declared.sort());
  });

  it('link only to files that exist', () => {
    const pages = [
      'README.md',
      'README.zh-cn.md',
      ...readdirSync(join(root, 'docs'))
        .filter((name) => name.endsWith('.md'))
        .map((name) => `docs/${name}`),
    ];
    const targets = pages.flatMap((page) =>
      all(read(page), /\]\(([\w./-]+)(?:#[^)]*)?\)/g).map((link) => join(dirname(page), link)),
    );
    assert.ok(targets.length > 10);
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(root, target))),
      [],
    );
  });
});

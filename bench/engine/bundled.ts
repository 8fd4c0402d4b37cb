import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';

/**
 * Loads a module as one bundle, the way the product does. Under tsx every imported name is read
 * through a getter, which makes the search about fifty times slower.
 */
export function loadBundled<Exports>(file: string): Exports {
  const { outputFiles } = buildSync({
    entryPoints: [file],
    bundle: true,
    packages: 'external',
    platform: 'node',
    define: { 'process.env.GOMOKU_BUNDLED': '"yes"' },
    write: false,
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(file));
  return module.exports as Exports;
}

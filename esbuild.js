const { basename, resolve } = require('node:path');
const esbuild = require('esbuild');

/** The target of each `import()` is a bundle of its own, so that it costs nothing until first use. */
const loadedOnFirstUse = {
  name: 'loaded-on-first-use',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path: `./${basename(path)}.js`, external: true } : undefined,
    );
  },
};

/** esbuild copies a whole outside module for each file that imports `*` from it. This makes one copy. */
const copiedOnce = {
  name: 'copied-once',
  setup(build) {
    build.onResolve({ filter: /^(vscode|node:fs)$/ }, ({ path, namespace }) =>
      namespace === 'once' ? { path, external: true } : { path, namespace: 'once' },
    );
    build.onLoad({ filter: /./, namespace: 'once' }, ({ path }) => ({
      contents: `export * from '${path}';`,
    }));
  },
};

const node = { platform: 'node', format: 'cjs', target: 'node20' };

const bundles = [
  {
    ...node,
    entryPoints: {
      extension: 'src/extension.ts',
      app: 'src/editor/app.ts',
      certificate: 'src/store/certificate.ts',
      discovery: 'src/net/discovery.ts',
      'threaded-computer': 'src/engine/threaded-computer.ts',
      'engine-worker': 'src/engine/engine-worker.ts',
    },
    plugins: [loadedOnFirstUse, copiedOnce],
    supported: { 'dynamic-import': false },
  },
  {
    ...node,
    entryPoints: { 'pbrain-gomoku': 'src/engine/pbrain-gomoku.ts' },
    banner: { js: '#!/usr/bin/env node' },
  },
  {
    platform: 'browser',
    format: 'iife',
    target: 'chrome132',
    entryPoints: {
      'match-page': 'webview-ui/match/main.tsx',
      'study-page': 'webview-ui/study/main.tsx',
    },
  },
];

function optionsFor(bundle, outdir) {
  return { absWorkingDir: __dirname, outdir, bundle: true, logLevel: 'warning', ...bundle };
}

/** Builds every bundle into `outdir`, and returns esbuild's account of what went into them. */
function build(outdir = resolve(__dirname, 'dist')) {
  return Promise.all(
    bundles.map((bundle) =>
      esbuild.build({ ...optionsFor(bundle, outdir), minify: true, metafile: true }),
    ),
  );
}

async function watch() {
  for (const bundle of bundles) {
    const context = await esbuild.context({
      ...optionsFor(bundle, 'dist'),
      sourcemap: 'inline',
      logLevel: 'info',
    });
    await context.watch();
  }
}

if (require.main === module) {
  (process.argv.includes('--watch') ? watch() : build()).catch(() => process.exit(1));
}

module.exports = { build };

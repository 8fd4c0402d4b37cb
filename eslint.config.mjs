import path from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const src = (...names) => names.map((name) => `src/${name}`);
const belowTable = src('game', 'net', 'engine', 'records', 'store');

/** The direction of imports: what each folder may take from outside itself, and what as types only. */
const layers = {
  'src/game': { values: [] },
  'src/net': { values: src('game') },
  'src/engine': { values: src('game') },
  'src/records': { values: src('game') },
  'src/store': { values: src('game', 'records') },
  'src/table': { values: belowTable },
  'src/study': { values: src('game', 'records', 'engine') },
  'src/view': { values: src('game'), types: src('table', 'study') },
  'src/editor': { values: [...belowTable, ...src('table', 'study', 'view'), 'vscode'] },
  'src/extension.ts': { values: ['src', 'vscode'] },
  'webview-ui': { values: src('view', 'game/point'), types: src('game') },
};

const fromRoot = (file) => path.relative(import.meta.dirname, file).replaceAll(path.sep, '/');
const within = (file, folder) => `${file}/`.startsWith(`${folder}/`);

/** `no-restricted-imports` would do, but it neither resolves paths nor sees `import()`. */
const importDirection = {
  create(context) {
    const file = fromRoot(context.filename);
    const layer = Object.keys(layers).find((folder) => within(file, folder)) ?? file;
    const { values = [], types = [] } = layers[layer] ?? {};

    function check(node) {
      const name = node.source?.value ?? '';
      if (name !== 'vscode' && !name.startsWith('.')) return;
      const target =
        name === 'vscode' ? name : fromRoot(path.resolve(path.dirname(context.filename), name));
      const isType =
        node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
      const allowed = [layer, ...values, ...(isType ? types : [])];
      // JSON, such as the manifest, is data and belongs to no layer.
      if (target.endsWith('.json') || allowed.some((folder) => within(target, folder))) return;
      context.report({ node, message: `${layer} may not import ${target}.` });
    }

    return {
      'ImportDeclaration, ImportExpression, TSImportType': check,
      'ExportAllDeclaration, ExportNamedDeclaration': check,
    };
  },
};

export default defineConfig(
  globalIgnores(['dist', '.vscode-test', '.cache', '**/*.generated.*']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['**/*.{ts,tsx,mts}'],
    extends: [ts.configs.recommended],
  },
  {
    files: ['**/*.{ts,tsx,mts}'],
    ignores: ['test/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{src,webview-ui}/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { gomoku: { rules: { 'import-direction': importDirection } } },
    rules: {
      'gomoku/import-direction': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx,mts}'],
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
);

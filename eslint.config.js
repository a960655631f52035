import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importArrows, importCircles } from './scripts/import-arrows.mjs';

const MARKUP = {
  code: ['views', 'api', 'site', 'islands', 'layouts', 'components', 'styles'],
  types: ['squash'],
};

/** What each folder of src/ may import besides itself. docs/architecture.md gives the reasons. */
const ARROWS = {
  squash: { code: [] },
  storage: { code: [] },
  site: { code: ['squash'] },
  api: { code: ['squash', 'site'] },
  server: { code: ['squash', 'api', 'site', 'storage'] },
  views: { code: ['squash', 'api', 'site'] },
  publish: { code: ['views', 'api', 'site', 'storage'] },
  pages: MARKUP,
  layouts: MARKUP,
  components: MARKUP,
  islands: { code: ['stores', 'views', 'api', 'site', 'squash', 'styles'] },
  stores: { code: ['api', 'site', 'squash'] },
  cli: { code: ['squash', 'api', 'site', 'server', 'views', 'publish', 'storage'] },
};

export default defineConfig(
  globalIgnores([
    '.astro',
    '.bundles',
    '.node',
    'data',
    'dist',
    'test-results',
    'playwright-report',
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreUsingDeclarations: true, ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx,astro}'],
    plugins: {
      project: { rules: { 'import-arrows': importArrows, 'import-circles': importCircles } },
    },
    rules: {
      'project/import-arrows': ['error', ARROWS],
      'project/import-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/{squash,views}/**/*.ts'],
    ignores: [
      'src/squash/reactive/**',
      'src/squash/tour/rankings/**',
      'src/views/cards/typeface.ts',
    ],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'WeakMap', message: 'A cache would hide what a view reads. Use derive.' },
      ],
    },
  },
  {
    files: ['**/*.cjs'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['tests/**'],
    rules: {
      // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
      'no-empty-pattern': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc']",
          message: 'fast-check gives a promise. Await it, or the test ends before its property.',
        },
      ],
    },
  },
);

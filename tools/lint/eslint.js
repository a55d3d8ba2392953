import { join } from 'node:path';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const CORE = 'packages/spider-core/src';
const REACT = 'packages/spider-react/src';
const SOURCE = '{packages,apps}/*/src/**/*.{ts,tsx}';

/** Plain tables at the top of the React package, which every folder may import, as it may core. */
const TABLES = ['features.ts', 'limits.ts', 'panels.ts', 'settings.ts'];

/** Each folder of the React package, and what else it may import. */
const FOLDERS = {
  messages: [],
  cards: [],
  board: ['cards', 'messages'],
  storage: [],
  engine: [],
  session: ['storage', 'engine'],
  // The built-in interface knows the game only by what `useSpider` returns.
  ui: ['messages', 'cards', 'board', 'hook/spider.ts'],
  // The custom element only wraps the whole game.
  element: ['messages', 'board/Root.tsx', 'hook/spider.ts', 'SpiderSolitaire.tsx'],
};

/** Each of these libraries enters through one file, so that replacing it is one file's work. */
const LIBRARIES = {
  '@dnd-kit': `${REACT}/board/drag.tsx`,
  'framer-motion': `${REACT}/board/fly-off.ts`,
  immer: `${CORE}/rules/immutable.ts`,
};

const walls = Object.entries(FOLDERS).map(([folder, allowed]) => ({
  target: `${REACT}/${folder}`,
  from: REACT,
  except: [folder, ...allowed, ...TABLES].map((name) => `./${name}`),
  message: `${folder}/ may import ${['core', ...allowed].join(', ')} and nothing else.`,
}));

walls.push(
  {
    target: `${REACT}/*.tsx`,
    from: ['{session,storage,engine}/**', 'hook/!(spider|useSpider).ts'].map(
      (path) => `${REACT}/${path}`,
    ),
    message: 'The components know the game only by what useSpider returns.',
  },
  {
    target: [`${REACT}/{session,hook}/**`, `${REACT}/storage/!(saver|backup).ts`],
    from: `${REACT}/storage/migrations/**`,
    message: 'Older formats enter through saver.ts and backup.ts alone.',
  },
);

function restrictedImports(allowedLibrary) {
  const libraries = Object.entries(LIBRARIES)
    .filter(([name]) => name !== allowedLibrary)
    .map(([name, file]) => ({ regex: `^${name}(/|$)`, message: `It enters through ${file}.` }));
  const coreSource = {
    regex: 'spider-core/|^@spider-solitaire/core/(?!(solver|internal)$)',
    message: 'Import core by its package name: @spider-solitaire/core, /solver or /internal.',
  };
  return { 'no-restricted-imports': ['error', { patterns: [...libraries, coreSource] }] };
}

// TypeScript's `lib` stops at ES2023, and these are the parts of that which Chrome 105 lacks.
const newArrayMethods = ['toReversed', 'toSorted', 'toSpliced', 'with'].map((property) => ({
  property,
  message: 'The oldest browsers in .browserslistrc lack it.',
}));

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', '**/.turbo', '**/storybook-static', 'test-results']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { tsconfigRootDir: join(import.meta.dirname, '../..') },
    },
  },
  {
    files: ['**/*.tsx', '**/use-*.ts', '**/use[A-Z]*.ts'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['{packages,apps,tests,tools}/**/*.{js,mjs,ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    // The root's own dependencies can be imported from anywhere, and would hide a missing one.
    rules: { 'import-x/no-extraneous-dependencies': ['error', { includeTypes: true }] },
  },
  {
    files: [SOURCE],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        { basePath: join(import.meta.dirname, '../..'), zones: walls },
      ],
      ...restrictedImports(),
    },
  },
  Object.entries(LIBRARIES).map(([name, file]) => ({
    files: [file],
    rules: restrictedImports(name),
  })),
  {
    files: [SOURCE],
    extends: [compat.configs['flat/recommended']],
    settings: { lintAllEsApis: true },
    rules: { 'no-restricted-properties': ['error', ...newArrayMethods] },
  },
);

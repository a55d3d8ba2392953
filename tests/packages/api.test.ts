// Holds everything that outside programs are written against. After a change that you meant,
// run `npm run api:update` and read the difference in tests/packages/api/.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDeclarations } from './declarations';
import { pathOf, read } from './repository';

const ENTRIES = {
  core: ['packages/spider-core/dist/index', 'docs/reference/core.md'],
  solver: ['packages/spider-core/dist/solver', 'docs/reference/core.md'],
  react: [
    'packages/spider-react/dist/index',
    'docs/save-to-your-server.md',
    'docs/translate.md',
    'docs/reference/component.md',
    'docs/reference/board.md',
    'docs/reference/hook.md',
  ],
};
const DIST = 'packages/spider-react/dist';
const STYLING = 'docs/reference/styling.md';
const declared = (entry: string) => readDeclarations(pathOf(`${entry}.d.ts`));
const unique = (names) => [...new Set<string>(names)].sort();
const lines = (names) => `${names.join('\n')}\n`;
const missingFrom = (pages: string[], names: string[]) =>
  names.filter(
    (name) => !new RegExp(`\`<?${name}\\b`).test(pages.map((page) => read(page)).join()),
  );

describe.each(Object.entries(ENTRIES))('%s', (name, [entry, ...pages]) => {
  const { names, values, text } = declared(entry);

  test('has the same names and types', async () => {
    await expect(`Exports: ${names.join(', ')}\n\n${text}\n`).toMatchFileSnapshot(
      `api/${name}.txt`,
    );
  });

  test('exports what it declares, and documents it', async () => {
    expect(Object.keys(await import(pathOf(`${entry}.js`))).sort()).toEqual(values);
    expect(missingFrom(pages, names)).toEqual([]);
  });
});

test.each(['core', 'solver'])('react/%s is all of its twin in core', async (name) => {
  const entry = `packages/spider-react/dist/${name}`;
  const { names, values, text } = declared(ENTRIES[name][0]);
  expect(declared(entry)).toMatchObject({ names, text });
  expect(Object.keys(await import(pathOf(`${entry}.js`))).sort()).toEqual(values);
});

describe('the component', () => {
  const { membersOf } = declared(ENTRIES.react[0]);

  test.each([
    ['SpiderSolitaireProps', 'component'],
    ['SpiderSolitaireHandle', 'component'],
    ['SpiderFeatures', 'component'],
    ['WinResult', 'component'],
    ['SpiderBoardProps', 'board'],
    ['SpiderCardProps', 'board'],
    ['UseSpiderOptions', 'hook'],
    ['Spider', 'hook'],
    ['SpiderPanelsProps', 'hook'],
    ['SpiderSettings', 'hook'],
    ['SpiderLibrary', 'hook'],
    ['GameSummary', 'hook'],
    ['SpiderRecords', 'hook'],
    ['SpiderDaily', 'hook'],
  ])('documents every member of %s', (type, page) => {
    expect(missingFrom([`docs/reference/${page}.md`], membersOf(type))).toEqual([]);
  });

  test('has the same message keys, with the same placeholders', async () => {
    const english = JSON.parse(read(`${DIST}/locales/en.json`));
    expect(Object.keys(english).sort()).toEqual(unique(membersOf('Messages')));
    const keys = membersOf('Messages').map((key) =>
      [key, ...unique(JSON.stringify(english[key]).match(/\{\w+\}/g))].join(' '),
    );
    await expect(lines(keys)).toMatchFileSnapshot('api/messages.txt');
  });

  // The browser tests show that each variable and attribute has its effect.
  test('reads the same CSS variables, and documents just those', async () => {
    const variables = (text: string) => unique(text.match(/--spider-[a-z][a-z-]*/g));
    const inStylesheet = variables(read(`${DIST}/styles.css`));
    await expect(lines(inStylesheet)).toMatchFileSnapshot('api/variables.txt');
    expect(variables(read(STYLING))).toEqual(inStylesheet);
  });

  // It has private attributes too, so the docs say which are promised.
  test('sets the same documented data attributes', async () => {
    const scripts = readdirSync(pathOf(DIST)).filter((name) => name.endsWith('.js'));
    const code = scripts.map((name) => read(`${DIST}/${name}`)).join();
    const attributes = unique(read(STYLING).match(/data-[a-z][a-z-]*/g));
    await expect(lines(attributes)).toMatchFileSnapshot('api/attributes.txt');
    expect(attributes.filter((name) => !code.includes(`"${name}":`))).toEqual([]);
  });
});

import { existsSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { markdownFiles, pathOf, read } from './repository';

function samplesOf(page: string) {
  const text = read(page);
  return [...text.matchAll(/^ *```([jt]sx?)\n(.*?)^ *```/gms)].map((match) => ({
    place: `${page}:${text.slice(0, match.index).split('\n').length}`,
    page,
    extension: match[1],
    code: match[2],
  }));
}

/** Compiles each sample as a module of its own, strictly, against the built packages. */
function faultsIn(samples) {
  const options = {
    strict: true,
    checkJs: true,
    allowJs: true,
    noEmit: true,
    types: ['node'],
    typeRoots: [pathOf('node_modules/@types')],
    jsx: ts.JsxEmit.ReactJSX,
    target: ts.ScriptTarget.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
  // From inside this folder, both packages resolve through their `exports`. A sample that begins
  // with its file's name, as in `// storage.ts`, can be imported by the others on its page.
  function nameOf({ page, extension, code }, index) {
    const name = /^\/\/ ([\w-]+\.m?[jt]sx?)\n/.exec(code)?.[1] ?? `sample-${index}.${extension}`;
    return pathOf('packages/spider-react/samples', page, name).replaceAll('\\', '/');
  }
  const files = new Map(samples.map((sample, index) => [nameOf(sample, index), sample]));
  expect(files.size, 'Two samples of one page have the same name').toBe(samples.length);
  const host = ts.createCompilerHost(options);
  // The reader's own translation is played by the example's.
  const onDisk = (name) => (name.endsWith('/es.json') ? pathOf('examples/spanish/es.json') : name);
  host.readFile = (name) => files.get(name)?.code ?? ts.sys.readFile(onDisk(name));
  host.fileExists = (name) => files.has(name) || existsSync(onDisk(name));
  host.directoryExists = undefined;

  const program = ts.createProgram([...files.keys()], options, host);
  // The packages' own declarations count too, since not every host sets `skipLibCheck`.
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('node_modules'));
  return ours.flatMap((file) =>
    ts.getPreEmitDiagnostics(program, file).map(({ messageText }) => {
      const place = files.get(file.fileName)?.place ?? file.fileName;
      return `${place}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
    }),
  );
}

test("the docs' code samples compile", () => {
  const samples = markdownFiles().flatMap(samplesOf);
  expect(samples.length).toBeGreaterThan(10);
  expect(faultsIn(samples)).toEqual([]);
});

test('`onLocaleChange` reports just the `locales`, which are the built-in two by default', () => {
  const code = `import { SpiderSolitaire } from '@spider-solitaire/react';
    declare const setBuiltIn: React.Dispatch<React.SetStateAction<'vi' | 'en'>>;
    <SpiderSolitaire onLocaleChange={setBuiltIn} />;
    <SpiderSolitaire onLocaleChange={(locale) => setBuiltIn(locale)} />;
    <SpiderSolitaire locales={['en', 'es']} onLocaleChange={setBuiltIn} />;`;
  expect(faultsIn([{ place: 'sample', page: 'page', extension: 'tsx', code }])).toEqual([
    expect.stringContaining('"es"'),
  ]);
});

test('a sample with a wrong prop, message key or import does not', () => {
  const code = `import { SpiderSolitaire } from '@spider-solitaire/react';
    import '@spider-solitaire/react/style.css';
    <SpiderSolitaire defaultSuits={3} messages={{ dael: 'Deal' }} />;`;
  expect(faultsIn([{ place: 'sample', page: 'page', extension: 'tsx', code }])).toEqual([
    expect.stringContaining('style.css'),
    expect.stringContaining("'3'"),
    expect.stringContaining('dael'),
  ]);
});

test('the position text in docs/reference/core.md is what core writes', async () => {
  const { formatPosition, parsePosition } = await import('@spider-solitaire/core');
  const [, text] = /```text\n(1:.*?)```/s.exec(read('docs/reference/core.md'))!;
  expect(formatPosition(parsePosition(text).value)).toBe(text);
});

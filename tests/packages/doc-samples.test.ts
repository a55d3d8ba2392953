import { existsSync, readdirSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { pathOf, read } from './repository';

const PAGES = ['.', 'docs', 'examples', 'packages/spider-core', 'packages/spider-react'].flatMap(
  (folder) =>
    readdirSync(pathOf(folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name}`),
);

/** Its sample is a piece of a story file, and no module of its own. */
const FOR_CONTRIBUTORS = 'docs/hosting.md';

function samplesOf(page: string) {
  const text = read(page);
  return [...text.matchAll(/^ *```([jt]sx?)\n(.*?)^ *```/gms)].map((match) => ({
    place: `${page}:${text.slice(0, match.index).split('\n').length}`,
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
    types: [],
    jsx: ts.JsxEmit.ReactJSX,
    target: ts.ScriptTarget.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
  // From inside this folder, both packages resolve through their `exports`.
  const nameOf = ({ extension }, index) =>
    pathOf('packages/spider-react', `sample-${index}.${extension}`).replaceAll('\\', '/');
  const files = new Map(samples.map((sample, index) => [nameOf(sample, index), sample]));
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => files.get(name)?.code ?? ts.sys.readFile(name);
  host.fileExists = (name) => files.has(name) || existsSync(name);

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
  const samples = PAGES.filter((page) => page !== FOR_CONTRIBUTORS).flatMap(samplesOf);
  expect(samples.length).toBeGreaterThan(10);
  expect(faultsIn(samples)).toEqual([]);
});

test('a sample with a wrong prop, message key or import does not', () => {
  const code = `import { SpiderSolitaire } from '@spider-solitaire/react';
    import '@spider-solitaire/react/style.css';
    <SpiderSolitaire defaultSuits={3} messages={{ dael: 'Deal' }} />;`;
  expect(faultsIn([{ place: 'sample', extension: 'tsx', code }])).toEqual([
    expect.stringContaining('style.css'),
    expect.stringContaining("'3'"),
    expect.stringContaining('dael'),
  ]);
});

test('the position text in docs/core.md is what core writes', async () => {
  const { formatPosition, parsePosition } = await import('@spider-solitaire/core');
  const [, text] = /```text\n(1:.*?)```/s.exec(read('docs/core.md'))!;
  expect(formatPosition(parsePosition(text).value)).toBe(text);
});

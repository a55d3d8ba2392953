import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { pathOf, read } from './repository';

const REACT = 'packages/spider-react';
const manifestOf = (folder: string) => JSON.parse(read(folder, 'package.json'));

test('the root, which a git install takes, stands for the React package', () => {
  const fields =
    'version exports main types typesVersions files sideEffects dependencies peerDependencies';
  const published = (manifest) =>
    JSON.stringify(
      fields.split(' ').map((name) => manifest[name]),
      null,
      2,
    );
  expect(published(manifestOf('.')).replaceAll(`${REACT}/`, '')).toBe(published(manifestOf(REACT)));
  expect(read('package.json')).not.toContain('workspace:');
});

async function bundled(entry: string) {
  const { metafile, warnings } = await build({
    entryPoints: [pathOf(REACT, 'dist', entry)],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const imports = Object.values(metafile.inputs).flatMap((file) => file.imports);
  const packages = imports.map(({ path }) => path).filter((path) => !path.endsWith('.js'));
  return { packages: new Set(packages), warnings };
}

test.each(['core.js', 'solver.js'])(
  '%s loads no React, so a server component can',
  async (entry) => {
    const { packages } = await bundled(entry);
    expect([...packages].filter((name) => !['immer', 'valibot'].includes(name))).toEqual([]);
  },
);

test('the main entry leaves React to the host, and gives a bundler nothing to warn about', async () => {
  const { packages, warnings } = await bundled('index.js');
  expect(packages).toContain('react');
  expect(warnings).toEqual([]);
});

test.each([REACT, 'packages/spider-core'])('%s carries the licence', (folder) => {
  expect(read(folder, 'LICENSE')).toBe(read('LICENSE'));
});

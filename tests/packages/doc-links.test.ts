import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { markdownFiles, pathOf, read } from './repository';

const withoutSamples = (text: string) => text.replace(/^ *```.*?^ *```/gms, '');

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(text: string) {
  return [...withoutSamples(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** The relative links and pictures in a page that lead to no file, or to no heading of it. */
function brokenLinks(page: string, text = read(page)) {
  const links = [...withoutSamples(text).matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)];
  return links
    .map(([, href]) => href)
    .filter((href) => {
      const [path, anchor] = decodeURI(href).split('#');
      const target = path ? posix.join(posix.dirname(page), path) : page;
      if (!existsSync(pathOf(target))) return true;
      return anchor !== undefined && !anchorsOf(read(target)).includes(anchor);
    });
}

test.each(markdownFiles())('every link in %s leads somewhere', (page) => {
  expect(brokenLinks(page)).toEqual([]);
});

test('a link to a missing file or heading is found', () => {
  const text = `[a](hook.md#settings) [b](#props) [c](../../LICENSE) [d](https://example.com/x.md)
    [e](hooks.md) [f](hook.md#props) [g](#settings) ![h](table.webp)`;
  expect(brokenLinks('docs/reference/component.md', text)).toEqual([
    'hooks.md',
    'hook.md#props',
    '#settings',
    'table.webp',
  ]);
});

test('the README links to every page of docs/', () => {
  const pages = markdownFiles('docs');
  expect(pages).toContain('docs/reference/hook.md');
  expect(pages.filter((page) => !read('README.md').includes(`](${page}`))).toEqual([]);
});

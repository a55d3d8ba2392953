import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { createElement, type FunctionComponent } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Plugin } from 'vite';
import { Head } from '../src/welcome/Head.tsx';
import { Welcome } from '../src/welcome/Welcome.tsx';

const render = (part: FunctionComponent): string => renderToStaticMarkup(createElement(part));

function firstPaintScript(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('../src/page/first-paint.ts', import.meta.url))],
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'iife',
    target: 'es2020',
    write: false,
  });
  return `<script>${outputFiles[0]!.text.trim()}</script>`;
}

/** Writes the welcome into index.html, so that it shows before any script loads, or with none. */
export function staticPage(): Plugin {
  return {
    name: 'static-page',
    transformIndexHtml: (html) =>
      html
        .replace('<!--head-->', () => render(Head) + firstPaintScript())
        .replace('<!--welcome-->', () => render(Welcome)),
  };
}

import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { createElement, type FunctionComponent } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Plugin, Rolldown } from 'vite';
import { Head } from '../src/welcome/Head.tsx';
import { Loading, Welcome } from '../src/welcome/Welcome.tsx';

const render = (part: FunctionComponent): string => renderToStaticMarkup(createElement(part));

function pageScript(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('../src/page/page.ts', import.meta.url))],
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'iife',
    globalName: 'page',
    // Older than the game needs, since this is what tells an old browser that it is too old.
    target: 'es2017',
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
        .replace('<!--head-->', () => render(Head) + pageScript())
        .replace('<!--welcome-->', () => render(Welcome))
        .replace('<!--loading-->', () => render(Loading)),
  };
}

/** Moves the stylesheet into index.html, so that the first paint waits for no second file. */
export function inlineStylesheet(): Plugin {
  return {
    name: 'inline-stylesheet',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle }) =>
        html.replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (_, name: string) => {
          const { source } = bundle![name] as Rolldown.OutputAsset;
          delete bundle![name];
          return `<style>${source}</style>`;
        }),
    },
  };
}

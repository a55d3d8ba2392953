import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Plugin, Rolldown } from 'vite';
import { Head } from '../src/welcome/Head.tsx';
import { Loading, Welcome } from '../src/welcome/Welcome.tsx';
import { inlineScript } from './inline-script.ts';

const pageScript = (): string => `<script>${inlineScript('page/page.ts', 'page')}</script>`;

/** Writes the welcome into index.html, so that it shows before any script loads, or with none. */
export function staticPage(site: string): Plugin {
  return {
    name: 'static-page',
    transformIndexHtml: (html) =>
      html
        .replace(
          '<!--head-->',
          () => renderToStaticMarkup(createElement(Head, { site })) + pageScript(),
        )
        .replace('<!--welcome-->', () => renderToStaticMarkup(createElement(Welcome)))
        .replace('<!--loading-->', () => renderToStaticMarkup(createElement(Loading))),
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

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Plugin } from 'vite';
import { NotFound } from '../src/not-found/NotFound.tsx';
import { inlineScript } from './inline-script.ts';

/** Writes 404.html, and has `npm start` answer with it as GitHub Pages does. */
export function notFoundPage(home: string): Plugin {
  const script = inlineScript('not-found/redirect.ts');
  const source = `<!doctype html>${renderToStaticMarkup(createElement(NotFound, { home, script }))}`;
  return {
    name: 'not-found-page',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: '404.html', source });
    },
    configurePreviewServer({ config, middlewares }) {
      // What is returned runs after Vite has served every file but the pages.
      return () =>
        middlewares.use((request, response, next) => {
          const [path = ''] = request.url!.split('?');
          const file = resolve(config.root, config.build.outDir, `.${path}`);
          if (path.endsWith('.html') && existsSync(file)) return next();
          response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(source);
        });
    },
  };
}

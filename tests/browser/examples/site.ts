import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { buildSync, type BuildOptions } from 'esbuild';

function bundle(contents: string, options: BuildOptions) {
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    outdir: 'unwritten',
    jsx: 'automatic',
    logLevel: 'error',
    // Development React, so that its warnings fail the tests.
    define: { 'process.env.NODE_ENV': '"development"' },
    ...options,
  });
  return outputFiles!.map(({ text }) => text);
}

function build() {
  const [script, css] = bundle(
    `import { hydrateRoot } from 'react-dom/client';
    import { Page } from './pages';
    hydrateRoot(document.querySelector('main'), <Page {...window.page} />);`,
    {},
  );
  const [server] = bundle(
    `import { renderToString } from 'react-dom/server';
    import { Page } from './pages';
    provide((page) => renderToString(<Page {...page} />));`,
    { platform: 'node' },
  );
  let render!: (page: object) => string;
  compileFunction(server, ['require', 'provide'])(
    createRequire(import.meta.url),
    (given) => (render = given),
  );
  return { script, css, render };
}

let built: ReturnType<typeof build> | undefined;

/** Opens one of pages.tsx as a server would send it, before any script has run. */
export async function serve(page: Page, name: string, props: object = {}) {
  const { css, render } = (built ??= build());
  const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${name}</title>
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    <style>body { margin: 0 } ${css}</style>
    <script>window.page = ${JSON.stringify({ name, props })}</script>
    <main>${render({ name, props })}</main>`;
  await page.route(`**/examples/${name}`, (route) =>
    route.fulfill({ contentType: 'text/html', body }),
  );
  await page.goto(`/examples/${name}`);
}

export async function hydrate(page: Page) {
  await page.addScriptTag({ content: built!.script });
  await page.waitForFunction(() => 'show' in window);
}

export async function open(page: Page, name: string, props: object = {}) {
  await serve(page, name, props);
  await hydrate(page);
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

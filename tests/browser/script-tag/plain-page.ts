// A site with no bundler, and at a second origin the built demo, from which it takes the script.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { staticHost } from '../site/static-host';
import { test as base, expect } from '../support/test';

export const DEMO = join(import.meta.dirname, '../../../apps/web/dist');

interface Site {
  folder: string;
  /** The script's address at the other origin. */
  script: string;
  /** Opens a page with this body, and waits until each of its tags has dealt. */
  open(body: string, options?: { lang?: string; head?: string; scripts?: string[] }): Promise<void>;
}

export const test = base.extend<{ site: Site }>({
  async site({ page }, use, testInfo) {
    const folder = testInfo.outputPath('site');
    mkdirSync(folder, { recursive: true });
    const [own, demo] = [await staticHost(folder, '/'), await staticHost(DEMO, '/spider/')];
    demo.allowsOtherOrigins = true;
    const script = `${demo.url}embed/spider-solitaire.js`;
    await use({
      folder,
      script,
      async open(body, { lang = 'en', head = '', scripts = [script] } = {}) {
        writeFileSync(
          join(folder, 'index.html'),
          `<!doctype html><html lang="${lang}"><title>A post</title><link rel="icon" href="data:,">
          <meta name="viewport" content="width=device-width, initial-scale=1">${head}
          ${scripts.map((src) => `<script type="module" src="${src}"></script>`).join('')}
          <body style="margin: 0">${body}`,
        );
        await page.goto(own.url);
        await expect(page.locator('[data-card]')).toHaveCount(104 * (await tag(page).count()));
      },
    });
    own.close();
    demo.close();
  },
});

export { expect };

export const tag = (page: Page): Locator => page.locator('spider-solitaire');
export const game = (scope: Page | Locator): Locator => scope.locator('[data-spider]');

/** Null removes an attribute. */
export function setAttributes(
  element: Locator,
  attributes: Record<string, string | null>,
): Promise<void> {
  return element.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);
}

/** It changes every element and all that is inherited, but not where the game's own box is. */
export const HOSTILE_CSS = `<style>
  html { font-size: 10px; }
  .entry-content button { background: blue; padding: 1em; }
  div, span, svg, h2 { display: block; position: relative; }
  * {
    box-sizing: content-box !important;
    color: red !important;
    font-family: cursive !important;
    font-style: italic !important;
    font-weight: 900 !important;
    line-height: 3 !important;
    letter-spacing: 4px !important;
    word-spacing: 1em !important;
    text-transform: uppercase !important;
    text-decoration: underline wavy !important;
    text-align: right !important;
    text-indent: 2em !important;
    text-shadow: 2px 2px blue !important;
    -webkit-text-stroke: 1px lime !important;
    white-space: pre-line !important;
    word-break: break-all !important;
    direction: rtl !important;
    fill: blue !important;
    stroke-dasharray: 2 !important;
  }
</style>`;

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { staticHost } from '../site/static-host';
import { settled } from '../support/table';
import { expect, test } from '../support/test';

const BUILD = 'storybook-static';
const CHANNEL = '__STORYBOOK_ADDONS_CHANNEL__';
const LOOKS = [
  { locale: 'vi', theme: 'light' },
  { locale: 'vi', theme: 'dark' },
  { locale: 'en', theme: 'dark' },
  { locale: 'en', theme: 'light' },
];

// AxeBuilder would load axe again for each of some 200 runs.
const axeBuilder = createRequire(import.meta.url).resolve('@axe-core/playwright');
const AXE = createRequire(axeBuilder).resolve('axe-core/axe.min.js');

const entries: { id: string; type: string; title: string }[] = Object.values(
  JSON.parse(readFileSync(`${BUILD}/index.json`, 'utf8')).entries,
);
const stories = entries.filter(({ type }) => type === 'story');

let site: Awaited<ReturnType<typeof staticHost>>;
test.beforeAll(async () => void (site = await staticHost(BUILD, '/spider/storybook/')));
test.afterAll(() => site.close());

/** Opens the frame that shows stories, with none in it yet. */
async function openCanvas(page: Page) {
  await page.goto(`${site.url}iframe.html?globals=a11y.manual:!true`);
  await page.evaluate(() => window['__STORYBOOK_PREVIEW__'].ready());
  await page.addScriptTag({ path: AXE });
}

/** Sends what the sidebar or the toolbar would. Returns what went wrong in the story. */
function send(page: Page, event: string, payload: object) {
  return page.evaluate(
    ([name, event, payload]) =>
      new Promise<string[]>((resolve) => {
        const channel = window[name];
        const faults: string[] = [];
        const note = (error) => faults.push(error.message ?? JSON.stringify(error));
        const errors = ['playFunctionThrewException', 'storyThrewException', 'storyErrored'];
        for (const error of errors) channel.on(error, note);
        channel.once('storyFinished', ({ status }) => {
          for (const error of errors) channel.off(error, note);
          resolve(status === 'success' ? faults : [...faults, status]);
        });
        channel.emit(event, payload);
      }),
    [CHANNEL, event, payload] as const,
  );
}

function violations(page: Page) {
  return page.evaluate(async () => {
    // A story is part of a page, so the landmarks are the host's to provide.
    const options = { resultTypes: ['violations'], rules: { region: { enabled: false } } };
    const { violations } = await window['axe'].run('.stage', options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  });
}

for (const title of new Set(stories.map((story) => story.title))) {
  test(`${title}: each story plays, and axe finds nothing`, async ({ page }) => {
    test.slow();
    await openCanvas(page);
    let looks = LOOKS.toReversed();
    for (const { id } of stories.filter((story) => story.title === title)) {
      expect
        .soft(await send(page, 'setCurrentStory', { storyId: id, viewMode: 'story' }), id)
        .toEqual([]);
      // The story keeps its state through these. The next one then plays in the other language.
      for (const globals of looks) {
        expect.soft(await send(page, 'updateGlobals', { globals }), id).toEqual([]);
        await expect(page.locator('.stage')).toHaveAttribute('lang', globals.locale);
        await expect(page.locator('.stage')).toHaveCSS('color-scheme', globals.theme);
        await settled(page);
        expect.soft(await violations(page), `${id} ${JSON.stringify(globals)}`).toEqual([]);
      }
      looks = looks.toReversed();
    }
  });
}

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

test('the manual shows its pages, and its links lead to them', async ({ page, context }) => {
  const requested: string[] = [];
  context.on('request', (request) => requested.push(request.url()));
  const pages = entries.filter(({ type }) => type === 'docs');
  const canvas = page.frameLocator('#storybook-preview-iframe');
  const linked = new Set<string>();

  await page.goto(site.url);
  await expect(page).toHaveURL(/getting-started/);
  await expect(canvas.locator('[data-card]')).toHaveCount(104, { timeout: 30_000 });
  for (const { id, title } of pages) {
    await page.locator(`[id="${id}"]`).click();
    await expect(canvas.locator('.sbdocs-content h1')).toContainText(title.replace('Manual/', ''));
    await expect(canvas.locator('.sbdocs-content h2').first()).toBeVisible();
    const links = canvas.locator('.sbdocs-content :is(p, td, li) a');
    for (const href of await links.evaluateAll((all) => all.map((a) => a.getAttribute('href')!))) {
      if (!href.startsWith('https:')) linked.add(href.replace(/^.*path=\/docs\/|#.*/g, ''));
    }
  }
  await page.locator('#manual-props--docs').click();
  await canvas.getByRole('link', { name: 'Your own store' }).click();
  await expect(canvas.getByRole('heading', { name: 'Your own store' })).toBeInViewport();
  expect(linked).toContain('manual-theming--docs');
  expect(pages.map(({ id }) => id)).toEqual(expect.arrayContaining([...linked]));
  expect(requested.filter((url) => url.startsWith('http') && !url.startsWith(site.url))).toEqual(
    [],
  );
});

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { staticHost } from '../site/static-host';
import { settled } from '../support/table';
import { expect, test } from '../support/test';

const BUILD = 'storybook-static';
const CHANNEL = '__STORYBOOK_ADDONS_CHANNEL__';
/** The stories take these in turn. The first is Storybook's own. */
const LOOKS = [
  { locale: 'en', theme: 'light' },
  { locale: 'vi', theme: 'dark' },
  { locale: 'en', theme: 'dark' },
  { locale: 'vi', theme: 'light' },
];

// AxeBuilder would load axe again for each story.
const axeBuilder = createRequire(import.meta.url).resolve('@axe-core/playwright');
const AXE = createRequire(axeBuilder).resolve('axe-core/axe.min.js');

const entries: { id: string; type: string; title: string }[] = Object.values(
  JSON.parse(readFileSync(`${BUILD}/index.json`, 'utf8')).entries,
);
const stories = entries.filter(({ type }) => type === 'story');

test.use({ reducedMotion: 'reduce' });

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
    // Cards take most of axe's time, and the table's own tests check them.
    const parts = { include: '.stage', exclude: '[data-card]' };
    const { violations } = await window['axe'].run(parts, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  });
}

test('each story plays, and axe finds nothing', async ({ page }) => {
  test.setTimeout(stories.length * 10_000);
  await openCanvas(page);
  for (const [index, { id }] of stories.entries()) {
    const { locale, theme } = LOOKS[index % LOOKS.length];
    const name = `${id} (${locale}, ${theme})`;
    await test.step(name, async () => {
      const story = { storyId: id, viewMode: 'story' };
      expect.soft(await send(page, 'setCurrentStory', story), name).toEqual([]);
      await expect(page.locator('.stage')).toHaveAttribute('lang', locale);
      await settled(page);
      expect.soft(await violations(page), name).toEqual([]);
      const globals = LOOKS[(index + 1) % LOOKS.length];
      expect.soft(await send(page, 'updateGlobals', { globals }), name).toEqual([]);
    });
  }
});

test('a bad deal number gets a message, and a position hides the controls that it overrules', async ({
  page,
  expectedErrors,
}) => {
  // Storybook's own toolbar warns of this.
  expectedErrors.push(/'ariaLabel' prop on 'PopoverProvider'/);
  const row = (name: string) => page.getByRole('cell', { name, exact: true }).first();
  await page.goto(`${site.url}?path=/story/playground--new-game&globals=a11y.manual:!true`);
  await expect(row('defaultSuits')).toBeVisible({ timeout: 30_000 });
  await page.locator('#control-deal, #set-deal').click();
  await page.locator('#control-deal').fill('1.5');
  const canvas = page.frameLocator('#storybook-preview-iframe');
  await expect(canvas.locator('.stage [role="alert"]')).toContainText('whole number');
  await page.locator('#control-deal').fill('15');
  await expect(canvas.locator('[data-card]')).toHaveCount(104);

  await page.goto(`${site.url}?path=/story/table--mid-game&globals=a11y.manual:!true`);
  await expect(page.locator('#control-position')).toHaveValue(/^1: KH/, { timeout: 30_000 });
  await expect(row('defaultSuits').or(row('deal'))).toHaveCount(0);
});

test('every link in the manual leads to a story, or to a page and its heading', async ({
  page,
}) => {
  const pages = entries.filter(({ type }) => type === 'docs');
  test.setTimeout(pages.length * 10_000);
  const places = new Set(stories.map(({ id }) => `/story/${id}`));
  const links: { from: string; to: string }[] = [];

  for (const { id } of pages) {
    await page.goto(`${site.url}iframe.html?viewMode=docs&id=${id}&globals=a11y.manual:!true`);
    const content = page.locator('.sbdocs-content');
    await expect(content.locator('h1')).toBeVisible({ timeout: 30_000 });
    places.add(`/docs/${id}`);
    for (const heading of await content.locator('h1, h2, h3').all()) {
      places.add(`/docs/${id}#${await heading.getAttribute('id')}`);
    }
    const hrefs = await content
      .locator(':is(p, td, li) a')
      .evaluateAll((all) => all.map((a) => a.getAttribute('href')!));
    for (const href of hrefs.filter((href) => !href.startsWith('https:'))) {
      links.push({ from: id, to: href.replace(/^.*\?path=/, '') });
    }
  }

  expect(links.filter(({ to }) => !places.has(to))).toEqual([]);
  for (const [from, to] of [
    ['manual-diagrams--docs', '/story/examples--an-article'],
    ['manual-your-own-interface--docs', '/story/examples--a-portal'],
    ['manual-run-a-contest--docs', '/story/examples--a-contest'],
    ['manual-reference-styling--docs', '/docs/manual-brand-it--docs#change-anything-else'],
  ]) {
    expect(links).toContainEqual({ from, to });
  }
});

test('Storybook opens on the manual, whose links open a heading and a story', async ({
  page,
  context,
  expectedErrors,
}) => {
  // Storybook's own toolbar warns of this.
  expectedErrors.push(/'ariaLabel' prop on 'PopoverProvider'/);
  const requested: string[] = [];
  context.on('request', (request) => requested.push(request.url()));
  const canvas = page.frameLocator('#storybook-preview-iframe');

  await page.goto(site.url);
  await expect(page).toHaveURL(/add-the-game/);
  await expect(canvas.locator('[data-card]')).toHaveCount(104, { timeout: 30_000 });
  await page.locator('#manual-brand-it--docs').click();
  await canvas.getByRole('link', { name: 'data attributes' }).click();
  await expect(canvas.getByRole('heading', { name: 'Data attributes' })).toBeInViewport();

  await page.locator('#manual-your-own-interface--docs').click();
  await canvas.getByRole('link', { name: 'the portal example' }).click();
  await expect(page).toHaveURL(/story\/examples--a-portal/);
  await expect(canvas.getByRole('heading', { name: 'Lantern Arcade' })).toBeVisible();
  expect(requested.filter((url) => url.startsWith('http') && !url.startsWith(site.url))).toEqual(
    [],
  );
});

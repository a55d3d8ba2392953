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

// Every browser below the floor lacks container queries. Chromium stands in for one here: on its way
// to the page, the property gets a name that no browser knows.
import type { Page } from '@playwright/test';
import { openGame } from '../support/table';
import { expect, test } from '../support/test';

test.beforeEach(({ page }) =>
  page.route(
    ({ pathname }) => pathname === '/' || pathname.endsWith('.css'),
    async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll('container-type', 'unknown-property');
      await route.fulfill({ response, body });
    },
  ),
);

const expectOnlyMessage = async (page: Page, message: RegExp) => {
  await expect(page.locator('[data-card]:visible, [data-action]:visible')).toHaveCount(0);
  const shown = await page
    .locator('[data-spider]')
    .evaluate((root) => getComputedStyle(root, '::before').content);
  expect(shown).toMatch(message);
};

test('the component says that the browser is too old, in place of the table', async ({ page }) => {
  await openGame(page);
  await expectOnlyMessage(page, /too old/);
  await openGame(page, undefined, { locale: 'vi' });
  await expectOnlyMessage(page, /Trình duyệt/);
});

test('the demo says so even where its script cannot run', async ({ page, expectedErrors }) => {
  expectedErrors.push(/SyntaxError|^$|^undefined$/);
  const newerSyntax = { contentType: 'text/javascript', body: 'a @@ b' };
  await page.route('**/assets/index-*.js', (route) => route.fulfill(newerSyntax));
  await page.goto('/');
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.locator('#game')).toHaveText(/^This browser is too old[^.]*\.[^.]*\.$/, {
    useInnerText: true,
  });
});

import { move, ONE_FROM_FLY_OFF, reduce } from '../browser/support/games';
import { dragCards, expectTable, settled } from '../browser/support/table';
import { expect, PHONE, test } from '../browser/support/test';
import { urlOf } from './hosts.mjs';

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`next, on a ${device}`, () => {
    test.use(options);

    test('the server draws the table at its final size, and nothing shifts', async ({ page }) => {
      // Scripts wait until the server's page has been painted, or no shift could be seen.
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route('**/*.js', (route) => released.then(() => route.continue()));
      await page.goto(urlOf('next'), { waitUntil: 'commit' });
      const places = () =>
        page
          .locator('[data-spider], [data-column], [data-stock], [data-action], main > a')
          .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      await page.waitForFunction(() => performance.getEntriesByType('paint').length > 1);
      await expect(page.getByRole('link')).toBeAttached();
      await expect(page.locator('[data-card]')).toHaveCount(0);
      const fromServer = await places();
      // Whether half-parsed HTML gets painted is chance, so tests/browser/table/sizes.spec.ts tests that case.
      const whole = await page.evaluate(
        () =>
          new Promise<number>((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );

      release();
      await expect(page.locator('[data-card]')).toHaveCount(104);
      await settled(page);
      expect(await places()).toEqual(fromServer);
      const shifts = await page.evaluate((since) => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer
          .takeRecords()
          .filter(({ startTime }) => startTime > since)
          .map(({ value, sources }) => [value, ...sources.map(({ node }) => node?.outerHTML)]);
      }, whole);
      expect(shifts).toEqual([]);
    });
  });
}

for (const script of ['start', 'dev']) {
  test(`next, npm run ${script}: a server component solves a game and hands it over`, async ({
    page,
  }) => {
    await page.goto(`${urlOf('next', script)}/puzzle`);
    await expect(page.getByText('This puzzle is winnable.')).toBeVisible();
    await expectTable(page, ONE_FROM_FLY_OFF);
    await dragCards(page, move(1, 0, 3));
    await expectTable(page, reduce(ONE_FROM_FLY_OFF, move(1, 0, 3)));
  });
}

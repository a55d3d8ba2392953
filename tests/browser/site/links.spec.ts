import { newGame, reduce } from '../support/games';
import { button, columnsOnScreen, expectTable, stat } from '../support/table';
import { expect, test } from '../support/test';
import { chooseFromMenu, expectGame, linkText, pressPlay, QUICK } from './visit';

test.use(QUICK);

const LINK = '/?suits=4&deal=123';
const LINKED = newGame({ suits: 4, deal: 123 });
const DEALT = reduce(LINKED, { type: 'deal' });

test('a link opens its deal, resumes it, and spares the game under way', async ({ page }) => {
  await page.goto('/');
  await pressPlay(page);
  await page.keyboard.press('d');
  const ownGame = await columnsOnScreen(page);

  await page.goto(LINK);
  await expectTable(page, LINKED);
  await page.keyboard.press('d');
  await expectTable(page, DEALT);
  await expect(page).toHaveURL(LINK);
  await page.reload();
  await expectTable(page, DEALT);

  await button(page, 'difficulty').click();
  await button(page, 'level').first().click();
  await expect(page).toHaveURL('/');
  await page.reload();
  await expect.poll(() => columnsOnScreen(page)).toEqual(ownGame);
});

test('a new game leaves the link behind before any move is made', async ({ page }) => {
  await page.goto(`${LINK}&lang=vi`);
  await chooseFromMenu(page, 'new');
  await expect(page).toHaveURL('/?lang=vi');
  const table = await columnsOnScreen(page);
  await page.reload();
  await expect.poll(() => columnsOnScreen(page)).toEqual(table);
});

test('Copy link gives the plain address of the deal', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/?deal=%231,234&suits=2&lang=vi&fbclid=x');
  await expectTable(page, newGame({ suits: 2, deal: 1234 }));
  await expect(page.locator('.link-notice')).toHaveCount(0);
  await chooseFromMenu(page, 'share', 'copy-link');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toBe(`${baseURL}/?suits=2&deal=1234`);
});

test('a broken link names its fault and shows no deal', async ({ page }) => {
  await page.goto(LINK);
  await expectGame(page);
  await page.keyboard.press('d');
  for (const [query, message] of [
    ['suits=4&deal=12x', 'not “12x”'],
    ['suits=4&deal=12...', 'not “12...”'],
    ['suits=4&deal=12…', 'not “12…”'],
    ['suits=4&deal=5#deal=6', 'more than one game'],
    ['suits=4&deal=0', 'not “0”'],
    ['suits=4&deal=1.5', 'not “1.5”'],
    ['suits=4&deal=2147483648', 'not “2147483648”'],
    ['suits=4&deal=<b>$%26</b>', 'not “<b>$&</b>”'],
    [`suits=4&deal=${'9'.repeat(5000)}`, `not “${'9'.repeat(24)}…”`],
    ['suits=3&deal=5', '1, 2 or 4 suits, not “3”'],
    ['suits=4&deal=', 'no game number'],
    ['suits=4', 'no game number'],
    ['suits=4&deal=5&deal=6', 'more than one game'],
  ]) {
    await page.goto(`/?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.locator('[data-spider]')).toHaveCount(0);
  }
  await pressPlay(page);
  await expectTable(page, DEALT);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page).toHaveURL('/');
});

test('a link that can still be played says what was assumed', async ({ page }) => {
  await page.goto('/?deal=77');
  await expectTable(page, newGame({ suits: 1, deal: 77 }));
  await expect(page.getByRole('alert')).toContainText('game 77 with 1 suit');

  await page.goto(`${LINK}&lang=fr`);
  await expectTable(page, LINKED);
  await expect(page.getByRole('alert')).toContainText('not “fr”');
  await page.locator('.link-notice').getByRole('button', { name: 'OK' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.press('d');
  await expect(stat(page, 'moves')).toHaveText('1');
});

test('what was said about a link goes when the player moves on', async ({ page }) => {
  for (const moveOn of [() => page.keyboard.press('d'), () => chooseFromMenu(page, 'new')]) {
    await page.goto('/?deal=77');
    await expectGame(page);
    await expect(page.locator('.link-notice')).toBeVisible();
    await moveOn();
    await expect(page.locator('.link-notice')).toHaveCount(0);
  }
});

test('a mistyped link opens the deal that it meant', async ({ page }) => {
  for (const [query, repaired = 'suits=4&deal=123'] of [
    ['Suits=4&Deal=123'],
    ['suits%3D4%26deal%3D123'],
    ['suits=4%26deal%3d123'],
    ['suits=4&deal=#123'],
    ['suits=4&amp;deal=123'],
    ['suits=4?deal=123'],
    ['suits=4#deal=123'],
    ['#suits=4&deal=123'],
    ['#/?Suits%3D4%26deal%3D123'],
    ['lang=en#suits=4&deal=123', 'lang=en&suits=4&deal=123'],
    ['deal=#123&SUITS=4', 'deal=123&suits=4'],
    ['suits%3D4%26deal%3D123=&from=a%26deal%3D9', 'suits=4&deal=123&from=a%26deal%3D9'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`/?${query}`);
    await expectTable(page, LINKED);
    await expect(page).toHaveURL(`/?${repaired}`);
    await expect(page.locator('.link-notice')).toHaveCount(0);
  }
});

test('the punctuation after a link is no part of it', async ({ page }) => {
  for (const query of [
    ...['.', ').', ',', '!?', '">', '”', '*', '/', '👍'].map((end) => `suits=4&deal=123${end}`),
    'deal=123&suits=4.',
    'suits=4&deal=123&lang=vi.',
  ]) {
    await page.goto(`/?${query}`);
    await expectTable(page, LINKED);
    await expect(page.locator('.link-notice')).toHaveCount(0);
  }
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi');

  await page.goto('/#how-to-play.');
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeInViewport();
});

test('parameters in the fragment open in a tab that is already on the site', async ({ page }) => {
  await page.goto('/');
  await pressPlay(page);
  await page.goto('/#suits=4&deal=123');
  await expect(page).toHaveURL(LINK);
  await expectTable(page, LINKED);
});

test('a shared game opens from the query, and says so if it is cut short', async ({ page }) => {
  const text = linkText(LINKED);
  for (const [address, repaired] of [
    [`?${text}`, `#${text}`],
    [`?${text}=&fbclid=1`, `?fbclid=1#${text}=`],
    [`?fbclid=1&${text}`, `?fbclid=1#${text}`],
    [`#lang=en&${text}`, `?lang=en#${text}`],
  ]) {
    await page.goto('about:blank');
    await page.goto(`/${address}`);
    await expectTable(page, LINKED);
    await expect(page).toHaveURL(`/${repaired}`);
  }
  await page.goto(`/?${text.slice(0, -5)}`);
  await expect(page.getByRole('dialog')).toContainText('cut short');
});

test('what is said about a link covers no control', async ({ page }) => {
  const covered = () =>
    page.locator(':is(a, button, [data-stock]):not(.link-notice *):visible').evaluateAll((all) => {
      const notice = document.querySelector('.link-notice')!.getBoundingClientRect();
      return all
        .filter((control) => {
          const { top, right, bottom, left } = control.getBoundingClientRect();
          return (
            left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top
          );
        })
        .map((control) => control.textContent);
    });
  for (const query of ['suits=3&deal=5', 'suits=4&deal=x&lang=vi', 'deal=77&lang=vi']) {
    await page.goto(`/?${query}`);
    await expect(page.locator('.link-notice')).toBeVisible();
    if (query.includes('77')) await expectGame(page);
    for (const size of ['320x568', '390x844', '568x320', '844x390', '1280x800']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      await expect.poll(covered, `${query} at ${size}`).toEqual([]);
      await expect(page.locator('.link-notice')).toBeInViewport({ ratio: 1 });
    }
  }
});

import type { Page } from '@playwright/test';
import { WON_GAME } from '../../../examples/article/games';
import { gameAt, newGame, ONE_FROM_WIN } from '../support/games';
import { database, stored } from '../support/stored';
import { columnsOf, columnsOnScreen } from '../support/table';
import { expect, test } from '../support/test';
import { expectAccessible, hydrate, open } from './site';

test.use({ reducedMotion: 'reduce' });

const DEAL = newGame({ suits: 1, deal: 7 });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const expectScore = (page: Page, score: number) =>
  expect(page.getByText(`Score ${score}`)).toBeVisible();

test('the site’s own header, buttons and faces play a game', async ({ page }) => {
  await open(page, 'portal', { defaultGame: DEAL });
  await expect(page.locator('[data-face] .portal-face')).toHaveCount(10);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await press(page, 'Hint');
  const lit = page.locator('[data-card][data-hinted]').last();
  const card = await lit.getAttribute('data-card');
  const target = await page.locator('[data-column][data-hinted]').getAttribute('data-column');
  await lit.click();
  await expect(page.locator(`[data-card="${card}"]`)).toHaveAttribute('data-pile', target!);
  await expect(page.locator('[data-hinted]')).toHaveCount(0);
  await expectScore(page, 499);
  await expect(page.getByRole('timer')).not.toHaveText('0:00');

  await press(page, 'Undo');
  await expectScore(page, 498);
  await page.locator('[data-stock]').click();
  await expectScore(page, 497);
  await press(page, 'Restart');
  await expectScore(page, 500);
  await expect(page.getByRole('timer')).toHaveText('0:00');
  expect(await columnsOnScreen(page)).toEqual(columnsOf(DEAL));
});

test('a rank of 1em shows on every covered card of a long column', async ({ page }) => {
  await open(page, 'portal', { defaultGame: gameAt(WON_GAME, 30) });
  await expect(page.locator('[data-pile="9"] b')).toHaveCount(12);
  const overlaps = await page.locator('[data-pile="9"] b').evaluateAll((ranks) => {
    const boxes = ranks.map((rank) => rank.getBoundingClientRect());
    return boxes.slice(1).map((box, above) => (boxes[above].bottom - box.top) / box.height);
  });
  // A line has some empty room under its letters.
  expect(Math.max(...overlaps)).toBeLessThan(0.05);
  expect(Math.min(...overlaps)).toBeGreaterThan(-0.2);
  await expectAccessible(page);
});

test('each level keeps its game, also through a reload', async ({ page }) => {
  await open(page, 'portal');
  await page.locator('[data-stock]').click();
  await expectScore(page, 499);
  const played = await columnsOnScreen(page);
  await page.getByLabel('Level').selectOption('4 suits');
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-suits', '4');

  await page.reload();
  await hydrate(page);
  await expect(page.getByLabel('Level')).toHaveValue('4');
  await page.getByLabel('Level').selectOption('1 suit');
  await expect.poll(() => columnsOnScreen(page)).toEqual(played);
});

test('Finish wins, and the site’s own dialog starts the next game', async ({ page }) => {
  await open(page, 'portal', { defaultGame: ONE_FROM_WIN });
  await press(page, 'Finish');
  await expect(page.getByRole('dialog', { name: 'All eight lanterns lit' })).toContainText('1299');
  await press(page, 'Play again');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('[data-pile="stock"]')).toHaveCount(50);
});

test('an advert break stops the clock and takes no key, and play then goes on', async ({
  page,
}) => {
  await open(page, 'portal', { defaultGame: DEAL });
  await page.locator('[data-stock]').click();
  await press(page, 'Advert break');
  const time = await page.getByRole('timer').innerText();
  await page.getByRole('application').focus();
  await page.keyboard.press('d');
  await expect(page.getByLabel('Advert')).toContainText(/in [23]/);
  await expect(page.getByRole('timer')).toHaveText(time);
  await expectScore(page, 499);

  await expect(page.getByLabel('Advert')).toBeHidden();
  await page.getByRole('application').press('d');
  await expectScore(page, 498);
  await expect(page.getByRole('timer')).not.toHaveText(time);
});

test('the site’s own buttons open Settings and the review', async ({ page }) => {
  await open(page, 'portal', { defaultGame: gameAt(WON_GAME, 30) });
  await press(page, 'Settings');
  await page.getByText('Other settings').click();
  await page.getByRole('radio', { name: 'Black' }).check();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-back', 'black');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('application')).toBeFocused();

  await press(page, 'Review');
  await expect(page.locator('[data-phase="done"]')).toBeVisible({ timeout: 60_000 });
});

/** The site's server, which keeps each player's keys apart. */
async function serveSaves(page: Page) {
  const server = { items: new Map<string, string>(), isDown: false };
  await page.route('**/examples/saves/**', (route) => {
    const request = route.request();
    if (server.isDown) return route.abort();
    if (request.method() === 'PUT') server.items.set(request.url(), request.postData()!);
    if (request.method() === 'DELETE') server.items.delete(request.url());
    return route.fulfill({ body: JSON.stringify(server.items.get(request.url()) ?? null) });
  });
  return server;
}

async function signIn(page: Page, player: string) {
  await press(page, 'Sign in');
  await page.getByLabel('Player name').fill(player);
  await page.keyboard.press('Enter');
}

async function playAsGuest(page: Page) {
  await open(page, 'portal');
  await page.locator('[data-stock]').click();
  await expectScore(page, 499);
  return columnsOnScreen(page);
}

test('a guest who signs in keeps their game, and leaves none for the next account', async ({
  page,
}) => {
  await serveSaves(page);
  const played = await playAsGuest(page);
  await signIn(page, 'first');
  await expect.poll(() => stored(page)).toEqual({});
  await expect.poll(() => columnsOnScreen(page)).toEqual(played);

  await press(page, 'Sign out');
  await expectScore(page, 500);
  await signIn(page, 'second');
  await expect.poll(() => stored(page)).toEqual({});
  await expectScore(page, 500);

  await open(page, 'portal', { signedIn: 'first' });
  await expect.poll(() => columnsOnScreen(page)).toEqual(played);
});

test('a guest who signs in while the server is down keeps their game until it is up', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const server = Object.assign(await serveSaves(page), { isDown: true });
  const played = await playAsGuest(page);
  await signIn(page, 'first');
  await expectScore(page, 500);
  expect(Object.keys(await database(page))).toContainEqual(expect.stringMatching(/^lantern-guest/));

  server.isDown = false;
  await open(page, 'portal', { signedIn: 'first' });
  await expect.poll(() => columnsOnScreen(page)).toEqual(played);
  await expect.poll(() => stored(page)).toEqual({});
});

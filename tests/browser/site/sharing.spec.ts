import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { actionsIn, dialog, figure, openHosted } from '../dialogs/support';
import { lastSaved, wipeDevice } from '../support/stored';
import {
  formatLink,
  formatPosition,
  gameAt,
  move,
  newGame,
  position,
  reduce,
  winningLine,
  type Action,
  type Game,
} from '../support/games';
import { button, columnsOf, columnsOnScreen, dragCards, expectTable, stat } from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { chooseFromMenu, expectGame, QUICK } from './visit';

test.use(QUICK);

const ENDING = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: [AS] 2S\ndone: S S S S S S S');
const LINE: Action[] = [move(1, 0), { type: 'undo' }, move(1, 0), move(1, 0)];
const THEIR_WIN = LINE.reduce(reduce, ENDING);
const OWN = reduce(newGame({ suits: 4, deal: 123 }), { type: 'deal' });

function addressOf(game: Game) {
  const link = formatLink(game);
  if (!link.ok) throw new Error(link.error.message);
  return `/#${link.value}`;
}
const CHALLENGE = addressOf(THEIR_WIN);

const copied = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const pressBack = (page: Page) => page.evaluate(() => void setTimeout(() => history.back(), 50));

async function playOwnGame(page: Page) {
  await page.goto('/?suits=4&deal=123');
  await expectGame(page);
  await page.keyboard.press('d');
  await expectTable(page, OWN);
}

async function expectAccessible(page: Page) {
  const axe = new AxeBuilder({ page }).include('.spider-overlay').setLegacyMode();
  expect((await axe.analyze()).violations.map(({ id }) => id)).toEqual([]);
}

for (const { locale, sent, title, beaten, cutShort } of [
  {
    locale: 'en-US',
    sent: 'with a score of 1296',
    title: 'Can you beat this win?',
    beaten: 'You beat their 1296 by 2!',
    cutShort: 'It was cut short',
  },
  {
    locale: 'vi-VN',
    sent: 'với 1296 điểm',
    title: 'Bạn vượt được ván thắng này không?',
    beaten: 'Họ được 1296, bạn hơn 2!',
    cutShort: 'bị thiếu một đoạn',
  },
]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ ...PHONE, locale, permissions: ['clipboard-read', 'clipboard-write'] });

    test('a win is sent, beaten and watched', async ({ page, baseURL }) => {
      await page.goto(addressOf(ENDING));
      await expect(page.locator('.spider-notice')).toBeVisible();
      await dragCards(page, move(1, 0));
      await button(page, 'undo').click();
      for (let cards = 2; cards > 0; cards--) await dragCards(page, move(1, 0));
      for (const action of ['share', 'copy-link']) await button(dialog(page), action).click();
      await expect.poll(() => copied(page)).toContain(sent);
      const link = (await copied(page)).split('\n')[1]!;
      expect(link).toBe(baseURL + CHALLENGE);

      // The receiver has never been here, and their chat app has added to the link.
      await wipeDevice(page);
      await page.goto(`${link.replace('#', '?fbclid=IwAR1#')}&utm_source=zalo).`);
      await expect(dialog(page)).toHaveAccessibleName(title);
      await expect(figure(page, 'target')).toHaveText('1296');
      await expectAccessible(page);
      await button(page, 'accept').click();
      await dragCards(page, move(1, 0));
      await page.reload();
      await expectTable(page, gameAt(THEIR_WIN, 1));
      await expect(stat(page, 'target')).toHaveText('1296');
      await expect(page.locator('.spider-overlay')).toHaveCount(0);
      await dragCards(page, move(1, 0));
      await expect(dialog(page)).toContainText(beaten);
      await expect(page).toHaveURL('/?fbclid=IwAR1');
      await expectAccessible(page);

      for (const action of ['watch', 'confirm']) await button(page, action).click();
      await dialog(page).getByRole('slider').fill('1');
      await expect
        .poll(() => columnsOnScreen(dialog(page)))
        .toEqual(columnsOf(gameAt(THEIR_WIN, 1)));
      expect(await lastSaved(page)).toMatchObject({ outcome: 'won' });
    });

    test('a position is sent, and a link cut short says so', async ({ page }) => {
      await playOwnGame(page);
      await chooseFromMenu(page, 'share');
      await dialog(page).locator('[value="position"]').check();
      await button(page, 'copy-link').click();
      await expect.poll(() => copied(page)).toContain(addressOf(OWN));
      const link = (await copied(page)).split('\n')[1]!;

      await page.goto(link.slice(0, -30));
      await expect(dialog(page)).toContainText(cutShort);
      await button(dialog(page), 'dismiss').click();
      await expectTable(page, OWN);
      await expect(page).toHaveURL('/');
      await page.goto(link);
      await expectTable(page, position(formatPosition(OWN)));
    });
  });
}

test('a link that comes to an open tab spares its game, and Back does not bring it again', async ({
  page,
}) => {
  await playOwnGame(page);
  // A closed dialog leaves its step in the history.
  await chooseFromMenu(page, 'close');
  await page.goto(`/?suits=4&deal=123${CHALLENGE.slice(1)}`);
  await expect(figure(page, 'target')).toHaveText('1296');
  await expect(page).toHaveURL(CHALLENGE);
  await pressBack(page);
  await expect(dialog(page)).toHaveCount(0);
  await expectTable(page, ENDING);

  await button(page, 'back-to-game').click();
  await expect(page).toHaveURL('/');
  await page.goForward();
  await expect(page).toHaveURL('/');
  await page.reload();
  await expectTable(page, OWN);
  await expect(stat(page, 'target')).toHaveCount(0);
});

test('a link that comes during a new player’s first prompt opens', async ({ page }) => {
  await page.goto('/?suits=1&deal=29');
  await expect(page.locator('.spider-ghost')).toBeAttached();
  await page.goto(`/?suits=1&deal=29${CHALLENGE.slice(1)}`);
  await expect(figure(page, 'target')).toHaveText('1296');
});

test('a link opens from the welcome, and with its # escaped', async ({ page }) => {
  for (const address of [CHALLENGE, CHALLENGE.replace('#', '?from=chat%23')]) {
    await page.goto('/#welcome');
    await expect(button(page, 'play')).toBeVisible();
    await page.goto(address);
    await expect(figure(page, 'target')).toHaveText('1296');
  }
});

test.describe('offline', () => {
  test.use({ ...PHONE, locale: 'vi-VN', serviceWorkers: 'allow' });

  test('a challenge opens, and watching first makes the win a helped one', async ({
    page,
    context,
  }) => {
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto(CHALLENGE.replace('#', '?fbclid=1#'));
    for (const action of ['watch', 'confirm']) await button(page, action).click();
    await expect(dialog(page).getByRole('slider')).toBeVisible();
    await page.reload();
    await button(page, 'accept').click();
    for (let cards = 2; cards > 0; cards--) await dragCards(page, move(1, 0));
    await expect(button(dialog(page), 'share')).toBeVisible();
    expect(await lastSaved(page)).toMatchObject({ outcome: 'helped' });

    // A chunk that another chunk loads must ask for no file that the build has left out.
    await button(dialog(page), 'review').click();
    await expect(dialog(page).getByRole('slider')).toBeVisible();
  });
});

test('a site’s features hold in a challenge, and its own address is sent', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openHosted(page, { features: { solver: false, stats: false, otherGames: false } });
  await page.evaluate((text) => window['harness'].spider.openLink(text), CHALLENGE);
  await expect.poll(() => actionsIn(dialog(page))).toEqual(['close', 'accept', 'how-to-play']);
  await button(page, 'accept').click();
  await chooseFromMenu(page, 'share');
  expect(await actionsIn(dialog(page))).toEqual(['back', 'close', 'challenge']);
  await page.keyboard.press('Escape');
  for (let cards = 2; cards > 0; cards--) await dragCards(page, move(1, 0));
  for (const action of ['share', 'copy-link']) await button(dialog(page), action).click();
  await expect.poll(() => copied(page)).toContain(`Can you?\n${baseURL}/play#spider-v1-`);
  await expect(page.locator('[data-spider]')).not.toContainText('129');
});

test('a challenge adds a figure to the table, and no control', async ({ page }) => {
  const start = newGame({ suits: 1, deal: 29 });
  await page.goto(addressOf(winningLine(start).reduce(reduce, start)));
  await button(page, 'accept').click();
  await expect(stat(page, 'target')).toBeVisible();
  const controls = page.locator(
    '[data-spider] :is(button, a, input, [data-stock]):not(.spider-notice *):visible',
  );
  // The level, the stock and the toolbar's six.
  await expect(controls).toHaveCount(8);
});

import type { Page } from '@playwright/test';
import { formatPosition, move, newGame, position, reduce } from '../support/games';
import { button, columnsOnScreen, expectTable, stat } from '../support/table';
import { expect, test } from '../support/test';
import { blockStorage, chooseFromMenu, expectGame, linkText, pressPlay, QUICK } from './visit';

test.use(QUICK);

const ELSEWHERE = '/harness/';
const LINK = '/?suits=4&deal=123';
const POSITION = position(formatPosition(newGame({ suits: 2, deal: 5 })));
const ENDING = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS\ndone: S S S S S S S');
const CHALLENGE = `#${linkText(reduce(ENDING, move(1, 0)))}`;

async function openMenu(page: Page) {
  await button(page, 'menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
}

async function followLink(page: Page) {
  await page.goto(ELSEWHERE);
  await page.goto(LINK);
  await expectGame(page);
}

/** Deferred, since a Back that leaves the page would end the call before it had returned. */
const pressBack = (page: Page) => page.evaluate(() => void setTimeout(() => history.back(), 50));

test('Back closes a dialog, each time, and then leaves', async ({ page }) => {
  await followLink(page);
  for (const open of [() => openMenu(page), () => chooseFromMenu(page, 'settings')]) {
    await open();
    await pressBack(page);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveURL(LINK);
  }
  await pressBack(page);
  await expect(page).toHaveURL(ELSEWHERE);
});

test('dialogs that were closed in other ways cost no extra Back', async ({ page }) => {
  await followLink(page);
  for (const close of [() => page.keyboard.press('Escape'), () => page.reload()]) {
    await openMenu(page);
    await close();
    await expectGame(page);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await pressBack(page);
  await expect(page).toHaveURL(ELSEWHERE);
});

test('Back does not return to a deal that was left', async ({ page }) => {
  await followLink(page);
  await chooseFromMenu(page, 'new');
  await expect(page).toHaveURL('/');
  await openMenu(page);
  await pressBack(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL('/');
});

test('Back after Play is the welcome, and the game waits there even unsaved', async ({ page }) => {
  await blockStorage(page);
  await page.goto('/');
  await pressPlay(page);
  await page.keyboard.press('d');
  await expect(stat(page, 'moves')).toHaveText('1');
  const table = await columnsOnScreen(page);

  await page.goBack();
  await expect(button(page, 'play')).toBeVisible();
  await expect(page.locator('[data-spider]')).toBeHidden();
  await page.keyboard.press('d');
  const time = await stat(page, 'time').textContent();
  await page.waitForTimeout(2500);

  await page.goForward();
  await expect(page.locator('[data-spider]')).toBeVisible();
  const seconds = (text) => Number(text.split(':').at(-1));
  expect(seconds(await stat(page, 'time').textContent()) - seconds(time)).toBeLessThan(2);
  expect(await columnsOnScreen(page)).toEqual(table);
  await page.keyboard.press('u');
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('#how-to-play opens the guide over a game, and Back returns', async ({ page }) => {
  await followLink(page);
  await page.goto(`${LINK}#how-to-play`);
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeInViewport();
  await page.goBack();
  await expect(page.locator('[data-spider]')).toBeInViewport({ ratio: 1 });
});

test('the menu links to the welcome, and Play returns to the same game', async ({ page }) => {
  await followLink(page);
  await page.keyboard.press('d');
  await chooseFromMenu(page, 'home');
  await expect(button(page, 'play')).toBeInViewport();
  await pressPlay(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(stat(page, 'moves')).toHaveText('1');
  await expect(page).toHaveURL(LINK);
  await page.keyboard.press('u');
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('a challenge adds no step before the first tap, which a browser would skip', async ({
  page,
}) => {
  await page.goto(ELSEWHERE);
  await page.goto(`/${CHALLENGE}`);
  await expect(page.getByRole('dialog')).toBeVisible();
  await pressBack(page);
  await expect(page).toHaveURL(ELSEWHERE);

  await page.goForward();
  await page.getByRole('dialog').getByRole('heading').first().click();
  await pressBack(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectTable(page, ENDING);
  await pressBack(page);
  await expect(page).toHaveURL(ELSEWHERE);
});

test('after a position is opened in the same tab, one Back is the welcome', async ({ page }) => {
  await page.goto('/');
  await pressPlay(page);
  await openMenu(page);
  await page.keyboard.press('Escape');
  await page.goto(`/#${linkText(POSITION)}`);
  await expectTable(page, POSITION);
  await pressBack(page);
  await expect(button(page, 'play')).toBeVisible();

  for (let steps = 0; steps < 3; steps++) await page.goForward();
  await expect(page.locator('[data-spider]')).toBeVisible();
  await expectTable(page, POSITION);
});

test('after two links in the same tab, Back closes the dialog and then leaves', async ({
  page,
}) => {
  await followLink(page);
  await page.goto(`${LINK}#${linkText(POSITION)}`);
  await expectTable(page, POSITION);
  await page.goto(`/${CHALLENGE}`);
  await expect(page.getByRole('dialog')).toBeVisible();
  await pressBack(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectTable(page, ENDING);
  await pressBack(page);
  await expect(page).toHaveURL(ELSEWHERE);
});

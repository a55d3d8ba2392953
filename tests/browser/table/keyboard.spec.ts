import type { Page } from '@playwright/test';
import { CHOICES, LONG_COLUMN, move, newGame, reduce, type Action } from '../support/games';
import { changeSetting } from '../support/settings';
import {
  button,
  clickCard,
  columnPoint,
  expectTable,
  openGame,
  stat,
  statusRegion,
} from '../support/table';
import { expect, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const FRESH = newGame({ suits: 2, deal: 3 });
const table = (page: Page) => page.getByRole('application');
const atCursor = (page: Page) =>
  table(page).evaluate(
    (field) => document.getElementById(field.getAttribute('aria-activedescendant')!)!.ariaLabel,
  );

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the table is one tab stop, with ten labelled groups and one status region', async ({
  page,
}) => {
  await openGame(page, CHOICES);
  const stops = [];
  for (let tab = 0; tab < 8; tab++) {
    await press(page, 'Tab');
    stops.push(
      await page.evaluate(
        () => document.activeElement!.getAttribute('data-action') ?? document.activeElement!.role,
      ),
    );
  }
  expect(stops).toEqual([
    'difficulty',
    'application',
    'menu',
    'sound',
    'undo',
    'redo',
    'hint',
    'deal',
  ]);
  await expect(page.getByRole('group', { name: /^Column \d+/ })).toHaveCount(10);
  await expect(page.locator('[aria-live], [role="status"]')).toHaveCount(1);
  await expect(page.locator('[data-column="5"]')).toMatchAriaSnapshot(`
    - 'group "Column 6: 1 face down, 2 face up"':
      - button "9 of spades, buried"
      - button "4 of hearts"`);
});

test('arrows and digits move the cursor; Enter lifts and places; Escape puts back', async ({
  page,
}) => {
  await openGame(page, CHOICES);
  await press(page, 'Tab', 'Tab');
  const visits = [await atCursor(page)];
  for (const key of [
    'ArrowLeft',
    'Home',
    'ArrowRight',
    'End',
    '4',
    'ArrowDown',
    'ArrowDown',
    'ArrowDown',
    'ArrowUp',
  ]) {
    await press(page, key);
    visits.push(await atCursor(page));
  }
  expect(visits).toEqual([
    '7 of hearts',
    'Column 10: empty',
    '7 of hearts',
    '8 of spades',
    'Column 10: empty',
    'Queen of spades, run of 3',
    'Jack of spades, run of 2',
    '10 of spades',
    '10 of spades',
    'Jack of spades, run of 2',
  ]);

  await press(page, 'Enter');
  await expect(page.locator('[data-lifted]')).toHaveCount(2);
  await expect(statusRegion(page)).toContainText('Fits columns: 10');
  await press(page, '1', 'Escape');
  await expect(page.locator('[data-lifted]')).toHaveCount(0);
  await press(page, 'Enter', '0', 'Enter');
  const game = reduce(CHOICES, move(3, 9, 2));
  await expectTable(page, game);

  await press(page, '1', 'Enter', '7', 'Enter');
  await expect(statusRegion(page)).toContainText('can only go on an 8');
  await press(page, '1', 'Enter', 'Enter');
  await expectTable(page, reduce(game, move(0, 2)));
});

test('a held key deals once', async ({ page }) => {
  await openGame(page, FRESH);
  await table(page).focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('d');
  await page.keyboard.up('d');
  await expect(stat(page, 'moves')).toHaveText('1');
});

test('D, U and H work through Telex and other scripts', async ({ page }) => {
  await openGame(page, FRESH);
  const send = (key: string, code: string, isComposing = false) =>
    table(page).dispatchEvent('keydown', { key, code, isComposing });
  await send('d', 'KeyD', true);
  await send('đ', '');
  await send('Process', 'KeyD', true);
  await send('Process', 'KeyU', true);
  await send('г', 'KeyU');
  const types = ['deal', 'deal', 'deal', 'undo', 'undo'];
  await expectTable(
    page,
    types.reduce((game, type) => reduce(game, { type } as Action), FRESH),
  );
  await send('Process', 'KeyH', true);
  await expect(page.locator('[data-hinted]').first()).toBeAttached();
});

test('Space presses a button reached by Tab, but deals after a click on one', async ({ page }) => {
  await openGame(page, reduce(FRESH, { type: 'deal' }));
  await button(page, 'undo').focus();
  await press(page, 'Space');
  await expect(page.locator('[data-stock]')).toHaveText('5');
  await button(page, 'undo').click();
  await press(page, 'Space');
  await expect(page.locator('[data-stock]')).toHaveText('4');
});

test('shortcuts are silent in a dialog, with a modifier, and when switched off', async ({
  page,
}) => {
  await openGame(page, FRESH);
  await button(page, 'menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(page, 'd', 'Escape', 'Alt+d', 'Control+d');
  await changeSetting(page, 'shortcuts');
  await table(page).focus();
  await press(page, 'd', 'Space');
  await expectTable(page, FRESH);
  await changeSetting(page, 'shortcuts');
  await press(page, 'd');
  await expect(stat(page, 'moves')).toHaveText('1');
});

test('with two taps, one chooses the card and one its place', async ({ page }) => {
  await openGame(page, CHOICES);
  await changeSetting(page, 'twoTaps');
  await clickCard(page, 0);
  await expect(page.locator('[data-lifted]')).toHaveCount(1);
  await clickCard(page, 0);
  await expect(page.locator('[data-lifted]')).toHaveCount(0);
  await clickCard(page, 0);
  const { x, y } = await columnPoint(page, 9);
  await page.mouse.click(x, y);
  await expectTable(page, reduce(CHOICES, move(0, 9)));
});

test('the clock can be hidden', async ({ page }) => {
  await openGame(page, FRESH);
  await expect(stat(page, 'time')).toHaveText('0:00');
  await button(page, 'deal').click();
  await expect(stat(page, 'time')).not.toHaveText('0:00');
  await changeSetting(page, 'clock');
  await expect(stat(page, 'time')).toHaveCount(0);
});

test('the keys play as soon as How to play is closed', async ({ page }) => {
  await openGame(page, FRESH);
  await button(page, 'menu').focus();
  await press(page, 'Enter');
  await button(page, 'how-to-play').focus();
  await press(page, 'Enter');
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  await press(page, 'Escape', 'ArrowRight');
  await expect(page.locator('[data-column="1"] [data-cursor]')).toHaveCount(1);
  await press(page, 'Space');
  await expectTable(page, reduce(FRESH, { type: 'deal' }));
});

test('F takes the cursor into the fan', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openGame(page, LONG_COLUMN);
  await table(page).focus();
  await press(page, '5', 'f');
  await expect(page.locator('[data-column="0"] [data-cursor][data-spread]')).toHaveCount(1);
  await press(page, 'ArrowDown', 'Enter', '2', 'Enter');
  await expectTable(page, reduce(LONG_COLUMN, move(0, 1, 4)));
});

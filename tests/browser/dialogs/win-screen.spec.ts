import type { Page } from '@playwright/test';
import { move, ONE_FROM_WIN } from '../support/games';
import { button, openGame, settled } from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { dialog, fromMenu } from './support';

test.use(PHONE);

const root = (page: Page) => page.locator('[data-spider]');
const newGame = (page: Page) => button(dialog(page), 'new');

/** Wins with every animation held at its start, so that only an input can bring the buttons. */
async function winAndHold(page: Page) {
  await page.evaluate((last) => window['harness'].spider.dispatch(last), move(1, 0));
  await expect(dialog(page)).toBeAttached();
  await expect(newGame(page)).toBeHidden();
}

async function openHeld(page: Page) {
  await openGame(page, ONE_FROM_WIN);
  await page.addStyleTag({
    content: '[role=dialog] * { animation-play-state: paused !important }',
  });
}

test('left alone, the scene brings its buttons and stays', async ({ page }) => {
  await openGame(page, ONE_FROM_WIN);
  await page.evaluate((last) => window['harness'].spider.dispatch(last), move(1, 0));
  await expect(dialog(page)).toHaveAccessibleName('You won!');
  await expect(newGame(page)).toBeVisible();
  await settled(page);
  await newGame(page).tap();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
});

test('a touch or a click hurries it, and does not press what appears', async ({ page }) => {
  await openHeld(page);
  for (const press of [
    page.touchscreen.tap.bind(page.touchscreen),
    page.mouse.click.bind(page.mouse),
  ]) {
    await winAndHold(page);
    const { x, y } = await newGame(page).evaluate((hidden) => {
      const box = hidden.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await press(x, y);
    await expect(newGame(page)).toBeVisible();
    await expect(root(page)).toHaveAttribute('data-status', 'won');
    await button(dialog(page), 'restart').tap();
    await expect(root(page)).toHaveAttribute('data-status', 'playing');
  }
});

for (const key of ['Space', 'Enter', 'Escape']) {
  test(`${key} hurries it, and does no more`, async ({ page }) => {
    await openHeld(page);
    await page.locator('.spider-field').focus();
    await winAndHold(page);
    await page.keyboard.press(key);
    await expect(newGame(page)).toBeVisible();
    await expect(button(page, 'watch-coach')).toBeVisible();
    for (const action of ['watch-coach', 'new']) {
      await page.keyboard.press('Tab');
      await expect(button(dialog(page), action)).toBeFocused();
    }
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toBeHidden();
    await expect(root(page)).toHaveAttribute('data-status', 'won');
  });
}

for (const reason of ['reduced motion', 'animation turned off']) {
  test(`with ${reason} it is whole at once`, async ({ page }) => {
    if (reason === 'reduced motion') await page.emulateMedia({ reducedMotion: 'reduce' });
    await openHeld(page);
    if (reason !== 'reduced motion') {
      await fromMenu(page, 'settings', 'unfold');
      await page.getByRole('radio', { name: 'Off' }).check();
      await page.keyboard.press('Escape');
    }
    await page.evaluate((last) => window['harness'].spider.dispatch(last), move(1, 0));
    await expect(newGame(page)).toBeVisible();
  });
}

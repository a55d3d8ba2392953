import type { Page } from '@playwright/test';
import { LOST_DEAL_25 } from '../../../packages/spider-core/test/coach/lost-games';
import { longSave } from '../../../packages/spider-core/test/text/long-save';
import { BLUNDER, ONE_CHANCE } from '../../../packages/spider-react/test/coach/positions';
import { dialog, fromMenu, SEARCH } from '../dialogs/support';
import { openDeal } from '../support/demo';
import { fingersOn } from '../support/fingers';
import { gameAt, newGame, reduce } from '../support/games';
import {
  boxesOf,
  button,
  clickCard,
  columnsOf,
  columnsOnScreen,
  expectTable,
  openGame,
  statusRegion,
} from '../support/table';
import { expect, PHONE, test } from '../support/test';

test.use({ reducedMotion: 'reduce' });

const DEAL = { type: 'deal' } as const;
const DEALT = Array(4)
  .fill(DEAL)
  .reduce(reduce, newGame({ suits: 4, deal: 3 }));

const slider = (page: Page) => page.getByRole('slider');
const phase = (page: Page, name: string) => page.locator(`[data-phase="${name}"]`);
const expectShown = (page: Page, game) =>
  expect.poll(() => columnsOnScreen(dialog(page))).toEqual(columnsOf(game));

test('by keyboard: a dead end is announced, reviewed in the worker, and played again', async ({
  page,
}) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  const press = (action: string) => button(page, action).press('Enter');
  await openGame(page, ONE_CHANCE);
  await clickCard(page, BLUNDER.from);
  await expect(statusRegion(page)).toContainText('Dead end', SEARCH);
  expect(loaded.filter((url) => /Panels|jobs/.test(url))).toEqual([]);

  await press('review');
  await expect(phase(page, 'done')).toHaveText('One move cost you most.', SEARCH);
  expect(loaded.filter((url) => /Panels|jobs/.test(url))).toEqual([
    expect.stringContaining('Panels'),
  ]);
  await expect(button(page, 'mistake')).toContainText(/last empty column.* 100% → 0% · Move 1/);
  await expect(dialog(page).getByRole('img', { name: /^Arrow/ })).toBeVisible();
  await expect(slider(page)).toBeFocused();
  await page.keyboard.press('End');
  await expect(dialog(page)).toContainText('Better: the result');
  await press('played-step');
  await page.keyboard.press('End');
  await expectShown(page, reduce(ONE_CHANCE, BLUNDER));
  await expect(dialog(page)).toContainText('Win chance 0%');

  await page.keyboard.press('Home');
  await press('practise');
  await expectTable(page, ONE_CHANCE);
  await expect(button(page, 'difficulty')).toContainText('Practice');
  await expect(page.locator('.spider-field')).toBeFocused();
  await press('back-to-game');
  await expectTable(page, reduce(ONE_CHANCE, BLUNDER));
});

test.describe('on a phone, in Vietnamese', () => {
  test.use(PHONE);

  test('a finger scrubs the graph, and a tap shows either line', async ({ page }) => {
    await openGame(page, reduce(ONE_CHANCE, BLUNDER), { locale: 'vi' });
    await button(page, 'review').tap(SEARCH);
    await expect(button(page, 'mistake')).toContainText('cột trống cuối cùng', SEARCH);
    await expect(phase(page, 'done')).toBeAttached(SEARCH);
    // Any sooner, a tap where Review was would be half of a double tap.
    await page.waitForTimeout(400);
    await button(page, 'played-step').tap();
    await expect(page.getByRole('img', { name: /từ cột 8 sang cột 10/ })).toBeVisible();

    const { x, y, width, height } = (await page.locator('.spider-track').boundingBox())!;
    const fingers = await fingersOn(page);
    await fingers.press({ x: x + 10, y: y + height / 2 });
    await fingers.slide({ x: x + width - 10, y: y + height * 2 });
    await expectShown(page, reduce(ONE_CHANCE, BLUNDER));
    await fingers.lift();
    expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
  });

  test('the losing move shows whole, and each step of its long line stays in view', async ({
    page,
  }) => {
    await openGame(page, LOST_DEAL_25, { locale: 'vi' });
    await button(page, 'review').tap(SEARCH);
    await expect(phase(page, 'done')).toBeAttached(SEARCH);
    const lesson = page.locator('.spider-finding[aria-expanded="true"]');
    await expect(lesson).toContainText(
      /Lá K của bạn chiếm mất cột trống cuối cùng.* → 0% · Nước 98/,
    );
    const [scale, graph] = await boxesOf(
      page,
      '.spider-graph-scale > :first-child, .spider-graph-name',
    );
    expect([scale.width > 0, scale.left >= 0, scale.right < graph.left]).toEqual([
      true,
      true,
      true,
    ]);

    for (let step = 1; step <= 16; step++) {
      await expect(slider(page)).toHaveAttribute('aria-valuetext', new RegExp(`bước ${step}/`));
      for (const part of [lesson, page.locator('.spider-line > [aria-pressed="true"]')]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await button(page, 'step').tap();
    }
    await expect(dialog(page).locator('.spider-flag')).toBeVisible();
  });

  test('the timeline goes back to a deal, and the unseen cards fit', async ({ page }) => {
    await openGame(page, DEALT, { locale: 'vi' });
    await fromMenu(page, 'review', 'unseen');
    await expect(dialog(page)).toContainText('Còn 54 lá úp');
    await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });
    await button(page, 'timeline').press('Enter');
    await page.getByRole('button', { name: 'Lượt chia 2' }).tap();
    await expectShown(page, gameAt(DEALT, 2));
    await slider(page).press('ArrowLeft');
    await button(page, 'go-back').press('Enter');
    await expectTable(page, Array(3).fill({ type: 'undo' }).reduce(reduce, DEALT));
  });
});

test('Cancel stops the worker’s review, and the table can still be scrubbed', async ({ page }) => {
  // The review is held back, so that it is still to do however fast the machine is.
  await page.addInitScript(() => {
    window['posted'] = [];
    Worker.prototype.postMessage = ({ job }) => void window['posted'].push(job?.kind ?? 'cancel');
  });
  const posted = () => page.evaluate(() => window['posted']);
  await openGame(page, DEALT);
  await fromMenu(page, 'review');
  await expect.poll(posted).toContain('review');
  await button(page, 'cancel').click();
  await expect(phase(page, 'stopped')).toBeVisible();
  expect((await posted()).at(-1)).toBe('cancel');
  await page.locator('.spider-track').click();
  await expectShown(page, gameAt(DEALT, 2));
});

test('a history of 10,000 steps is reviewed and scrubbed', async ({ page }) => {
  await page.goto('/harness/');
  await page.evaluate((save) => {
    const { React, createRoot, SpiderSolitaire, core } = window['harness'];
    const game = React.createElement(SpiderSolitaire, { defaultGame: core.loadGame(save).value });
    createRoot(document.getElementById('root')).render(game);
  }, longSave(10_000));
  await fromMenu(page, 'review');
  await expect(phase(page, 'done')).toBeVisible(SEARCH);
  await slider(page).press('End');
  await slider(page).press('PageDown');
  await expect(slider(page)).toHaveAttribute('aria-valuetext', /^Move 9000 of 10000/);
  expect(await dialog(page).locator('*').count()).toBeLessThan(800);
});

test('the built demo prompts a new player, and opens the review', async ({ page }) => {
  await openDeal(page, 1, 29);
  await expect(statusRegion(page)).toContainText('or drag it onto');
  await button(page, 'deal').click();
  await fromMenu(page, 'review', 'ask-coach');
  await expect(phase(page, 'done')).toBeVisible(SEARCH);
});

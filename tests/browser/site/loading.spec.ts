import type { Page } from '@playwright/test';
import { newGame } from '../support/games';
import { button, expectTable, stat } from '../support/table';
import { expect, test } from '../support/test';
import { expectGame, GAME_SCRIPT, holdScript, QUICK } from './visit';

test.use(QUICK);

const message = (page: Page) => page.locator('.loading p:visible');

async function chooseVietnameseAndPlay(page: Page) {
  await page.getByRole('link', { name: 'Tiếng Việt' }).click();
  await page.getByRole('button', { name: 'Chơi' }).click();
}

test('while the script is slow the page says so, and the choices count', async ({ page }) => {
  const release = await holdScript(page);
  await page.goto('/', { waitUntil: 'commit' });
  await chooseVietnameseAndPlay(page);
  await expect(message(page)).toHaveText('Đang tải trò chơi…', { useInnerText: true });
  release();
  await expectGame(page);
  await expect(button(page, 'deal')).toHaveText('Chia bài');
  await expect(message(page)).toHaveCount(0);
});

test('when the script fails, Try again leads to the game as chosen', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  await page.route(GAME_SCRIPT, (route) => route.fulfill({ status: 503 }), { times: 2 });
  await page.goto('/');
  await chooseVietnameseAndPlay(page);
  for (let tries = 0; tries < 2; tries++) {
    await expect(message(page)).toHaveText(/^Chưa tải được trò chơi/, { useInnerText: true });
    await Promise.all([
      page.waitForEvent('load'),
      page.getByRole('button', { name: 'Thử lại' }).click(),
    ]);
  }
  await expectGame(page);
  await expect(button(page, 'deal')).toHaveText('Chia bài');
});

test('Try again after Daily challenge leads to the calendar, once', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  await page.route(GAME_SCRIPT, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto('/');
  await button(page, 'play-daily').click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('grid')).toBeVisible();

  await page.reload();
  await expectGame(page);
  await page.keyboard.press('d');
  await expect(stat(page, 'moves')).toHaveText('1');
});

test('a script that arrives cut short is a failure too, and the link holds', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Unexpected end of input|^$|^undefined$/);
  const cutShort = { contentType: 'text/javascript', body: 'function play() {' };
  await page.route(GAME_SCRIPT, (route) => route.fulfill(cutShort), { times: 1 });
  await page.goto('/?suits=4&deal=123');
  await expect(message(page)).toHaveText(/^The game did not load/, { useInnerText: true });
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectTable(page, newGame({ suits: 4, deal: 123 }));
});

test('an error in somebody else’s script is not the game’s', async ({ page, expectedErrors }) => {
  expectedErrors.push(/zaloJSV2|404/);
  const release = await holdScript(page);
  await page.goto('/?suits=4&deal=123', { waitUntil: 'commit' });
  await expect(message(page)).toBeVisible();
  await page.evaluate(async () => {
    const add = (fields: object) =>
      document.head.appendChild(Object.assign(document.createElement('script'), fields));
    add({ text: 'zaloJSV2.start()' });
    await new Promise((onerror) => add({ type: 'module', src: '/extension.js', onerror }));
  });
  await expect(message(page)).toHaveText('Loading the game…', { useInnerText: true });
  release();
  await expectGame(page);
});

test('a script that arrives empty is a failure too', async ({ page }) => {
  await page.route(GAME_SCRIPT, (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.goto('/?suits=4&deal=123');
  await expect(message(page)).toHaveText(/^The game did not load/, { useInnerText: true });
});

test('the welcome needs no file but the page', async ({ page, expectedErrors }) => {
  expectedErrors.push(/503/);
  await page.route('**/assets/*', (route) => route.fulfill({ status: 503 }));
  await page.goto('/');
  await expect(button(page, 'play')).toHaveText('Play', { useInnerText: true });
  await expect(page.locator('.hero [data-face="AS"]')).toHaveCSS(
    'background-color',
    'rgb(255, 254, 250)',
  );
});

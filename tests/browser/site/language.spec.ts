import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { wipeDevice } from '../support/stored';
import { button, stat } from '../support/table';
import { expect, test } from '../support/test';
import { blockStorage, chooseFromMenu, pressPlay, QUICK } from './visit';

test.use(QUICK);

const KEY = 'spider-solitaire:language';
const FROZEN = readFileSync(new URL('frozen/language-v1.json', import.meta.url), 'utf8').trim();
const TITLES = { vi: /^Bài nhện –/, en: /^Spider Solitaire –/ };

const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function storeAndReload(page: Page, text: string) {
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await page.reload();
}

async function expectLanguage(page: Page, language: 'vi' | 'en') {
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await expect(page).toHaveTitle(TITLES[language]);
}

for (const [languages, language, play] of [
  [['vi-VN', 'en'], 'vi', 'Chơi'],
  [['fr', 'en-GB', 'vi'], 'en', 'Play'],
  [['de-DE', 'de'], 'en', 'Play'],
] as const) {
  test(`a browser that asks for ${languages} gets ${language}`, async ({ page }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'languages', { value }),
      languages,
    );
    await page.goto('/');
    await expectLanguage(page, language);
    await expect(button(page, 'play')).toHaveAccessibleName(play);
  });
}

test('the stored choice beats the browser, and the address beats both', async ({ page }) => {
  await page.goto('/');
  await storeAndReload(page, FROZEN);
  await expectLanguage(page, 'vi');
  await page.goto('/?lang=en');
  await expectLanguage(page, 'en');
  expect(await stored(page)).toBe(FROZEN);
});

test('the switch is remembered, and the menu switches without losing the game', async ({
  page,
}) => {
  await page.goto('/?lang=en');
  await page.getByRole('link', { name: 'Tiếng Việt' }).click();
  await expect(page.getByRole('heading', { name: 'Cách chơi' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeHidden();
  expect(await stored(page)).toBe(FROZEN);
  await page.reload();
  await expectLanguage(page, 'vi');

  await pressPlay(page);
  await page.getByRole('button', { name: 'Chia bài' }).click();
  await chooseFromMenu(page, 'settings');
  await page.locator('[data-choice="language"] input:not(:checked)').click();
  await expectLanguage(page, 'en');
  await expect(button(page, 'deal')).toHaveText('Deal');
  await expect(stat(page, 'moves')).toHaveText('1');
});

test('a choice that cannot be read is ignored, and a newer one is kept', async ({ page }) => {
  const newer = '{"version":2,"language":"vi"}';
  await page.goto('/');
  for (const text of ['{"version":1,"lang', 'null', '7', '{"version":1,"language":[]}', newer]) {
    await storeAndReload(page, text);
    await expectLanguage(page, 'en');
  }
  await page.getByRole('link', { name: 'Tiếng Việt' }).click();
  await expectLanguage(page, 'vi');
  expect(await stored(page)).toBe(newer);
});

test('with storage blocked the choice still survives a reload', async ({ page }) => {
  await blockStorage(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Tiếng Việt' }).click();
  await page.reload();
  await expectLanguage(page, 'vi');
});

test('a translator is barred from the cards alone, and its `lang` changes no text', async ({
  page,
}) => {
  await page.goto('/?lang=vi');
  await page.evaluate(() => (document.documentElement.lang = 'de'));
  await expect(button(page, 'play')).toHaveAccessibleName('Chơi');
  await pressPlay(page);
  await expect(button(page, 'deal')).toHaveText('Chia bài');

  const mayTranslate = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all: HTMLElement[]) => [...new Set(all.map((one) => one.translate))]);
  expect(await mayTranslate('[data-action], #welcome p')).toEqual([true]);
  expect(await mayTranslate('[data-face]')).toEqual([false]);
});

/** Makes a backup in one language, and leaves the device as new. */
async function backupIn(page: Page, language: string) {
  await page.goto(`/?suits=1&deal=7&lang=${language}`);
  await button(page, 'deal').click();
  await chooseFromMenu(page, 'settings', 'backup');
  const download = page.waitForEvent('download');
  await button(page, 'export').click();
  const file = await (await download).path();
  await wipeDevice(page);
  return file;
}

async function restore(page: Page, file: string) {
  await pressPlay(page);
  await chooseFromMenu(page, 'settings', 'backup');
  await page.locator('input[type="file"]').setInputFiles(file);
  await expect(page.locator('[data-stat="moves"]')).toHaveText('1');
}

test('a backup carries the language to another device', async ({ page }) => {
  const file = await backupIn(page, 'vi');
  await page.goto('/');
  await expectLanguage(page, 'en');
  await restore(page, file);
  await expectLanguage(page, 'vi');
  expect(await stored(page)).toBe(FROZEN);
});

for (const isLater of [false, true]) {
  test(`a backup leaves the language chosen on ${isLater ? 'an earlier' : 'this'} visit`, async ({
    page,
  }) => {
    const file = await backupIn(page, 'en');
    await page.goto('/');
    await page.locator('#welcome [hreflang="vi"]:visible').first().click();
    if (isLater) await page.reload();
    await restore(page, file);
    await expect(page.getByRole('dialog')).toContainText('Đã khôi phục');
    await expectLanguage(page, 'vi');
  });
}

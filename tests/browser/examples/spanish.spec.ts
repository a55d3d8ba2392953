import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { dialog, fromMenu, PLAIN, SEARCH, tour } from '../dialogs/support';
import { move, position } from '../support/games';
import { button, dragCards } from '../support/table';
import { expect, test } from '../support/test';
import { open } from './site';

test.use(PLAIN);

const english = createRequire(import.meta.url)('@spider-solitaire/react/locales/en.json');
const spanish = JSON.parse(readFileSync('examples/spanish/es.json', 'utf8'));
const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const wordsOf = (texts: string[]) =>
  new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/\p{L}{2,}/gu),
  );
const wordsIn = (file) =>
  wordsOf(
    Object.values(file)
      .flatMap(formsOf)
      .map((text) => text.replace(/\{\w+\}/g, ' ')),
  );

/** The browser writes the dates, and each language is named in itself. */
const DATES = Array.from({ length: 366 }, (_, day) => new Date(2024, 0, day)).flatMap((date) => [
  date.toLocaleDateString('es', { dateStyle: 'full' }),
  date.toLocaleDateString('es', { weekday: 'short', month: 'short' }),
]);
const KNOWN = new Set([...wordsIn(spanish), ...wordsOf([...DATES, 'Español English Tiếng Việt'])]);

/** The words that can be seen or heard, and that neither the translation nor the browser wrote. */
async function foreignWords(page: Page) {
  const texts = await page
    .locator('[data-spider]')
    .evaluate((root) =>
      [root, ...root.querySelectorAll('*:not(textarea)')].flatMap((part) => [
        ...[...part.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...[
          'aria-label',
          'aria-roledescription',
          'aria-valuetext',
          'title',
          'placeholder',
          'data-unsupported',
        ].map((name) => part.getAttribute(name) ?? ''),
      ]),
    );
  return [...wordsOf(texts)].filter((word) => !KNOWN.has(word));
}

test('the translation has every text, and keeps none of the English', () => {
  expect(Object.keys(spanish)).toEqual(Object.keys(english));
  const same = Object.keys(english).filter(
    (key) =>
      wordsIn([english[key]]).size > 0 &&
      String(formsOf(spanish[key])) === String(formsOf(english[key])),
  );
  expect(same.map((key) => spanish[key])).toEqual(['Normal', 'Esc', 'Ctrl']);
});

test('no panel has any English left', async ({ page }) => {
  await open(page, 'spanish');
  await expect(page.locator('[data-card]')).toHaveCount(104);
  await tour(page, async (name) => expect.soft(await foreignWords(page), name).toEqual([]));
});

const COURTS = position(`
  1: [9S] QS
  2: [KS] JS TS
  3: [8S 7S 6S 5S 4S] 3S 2S AS
  done: S S S S S S S`);
const notice = (page: Page) => page.locator('.spider-notice-text').first();

test('nor has the table, where an article agrees with its card', async ({ page }) => {
  await open(page, 'spanish', { defaultGame: COURTS, prompts: true });
  async function expectNotice(words: RegExp) {
    await expect(notice(page)).toHaveText(words, SEARCH);
    expect(await foreignWords(page)).toEqual([]);
  }
  for (const [column, words] of [
    [0, /^La Q♠. solo puede ir sobre un K\./],
    [2, /^El A♠. solo puede ir sobre un 2\./],
  ] as const) {
    await dragCards(page, move(column, 1));
    await expectNotice(words);
  }
  await expect(page.getByRole('status')).toContainText('El As de picas solo puede ir sobre un 2.');
  await button(page, 'deal').click();
  await expectNotice(/reparto/);
  await button(page, 'hint').click();
  await expectNotice(/(el \d|la [JQ]).+\. .+\.$/);
  await fromMenu(page, 'can-win');
  await expectNotice(/ganar/);
  await button(page, 'show').click();
  await expect(button(page, 'pause')).toBeVisible();
  expect(await foreignWords(page)).toEqual([]);
});

test('Settings offers the three languages, and English there is found', async ({ page }) => {
  await open(page, 'spanish');
  await fromMenu(page, 'settings');
  const choices = dialog(page).locator('[data-choice="language"]');
  await expect(choices.locator('label')).toHaveText(['Español', 'English', 'Tiếng Việt']);
  await choices.getByLabel('English').check();
  expect(await foreignWords(page)).toContain('settings');
  await choices.getByLabel('Español').check();
  await expect(dialog(page).getByRole('heading', { name: 'Ajustes' })).toBeVisible();
});

import type { Page } from '@playwright/test';
import { newGame, reduce } from '../support/games';
import { button, columnsOnScreen, expectTable, stat } from '../support/table';
import { expect, game, setAttributes, tag, test } from './plain-page';

test.use({ reducedMotion: 'reduce' });

const bare = (attributes = ''): string => `<spider-solitaire ${attributes}></spider-solitaire>`;

/** Deals a row, and returns the table after it. */
async function dealRow(page: Page): Promise<string[]> {
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('1');
  return columnsOnScreen(page);
}

const expectColumns = (page: Page, columns: string[]): Promise<void> =>
  expect.poll(() => columnsOnScreen(page)).toEqual(columns);

test('suits chooses the level, and each level keeps its game', async ({ page, site }) => {
  await site.open(bare('suits="2"'));
  await expect(game(page)).toHaveAttribute('data-suits', '2');
  const two = await dealRow(page);
  await page.reload();
  await expectColumns(page, two);

  await site.open(bare('suits="4"'));
  await expect(game(page)).toHaveAttribute('data-suits', '4');
  const four = await dealRow(page);
  await setAttributes(tag(page), { suits: '2' });
  await expectColumns(page, two);
  await setAttributes(tag(page), { suits: '4' });
  await expectColumns(page, four);

  await site.open(bare());
  await expectColumns(page, four);
});

test('deal opens those cards, and resumes them', async ({ page, site }) => {
  const seven = newGame({ suits: 2, deal: 7 });
  await site.open(bare('suits="2" deal="7"'));
  await expectTable(page, seven);
  const played = await dealRow(page);
  await page.reload();
  await expectColumns(page, played);

  await setAttributes(tag(page), { deal: '8', suits: '4' });
  await expectTable(page, newGame({ suits: 4, deal: 8 }));
  await setAttributes(tag(page), { suits: null });
  await expectTable(page, newGame({ suits: 1, deal: 8 }));
  await setAttributes(tag(page), { deal: '7', suits: '2' });
  await expectTable(page, reduce(seven, { type: 'deal' }));
});

test('another attribute’s change leaves the player at the level they chose', async ({
  page,
  site,
}) => {
  await site.open(bare('suits="2"'));
  await button(page, 'difficulty').click();
  await page.locator('[data-action="level"][data-level="4"]').click();
  await setAttributes(tag(page), { theme: 'dark' });
  await expect(game(page)).toHaveCSS('background-color', 'rgb(15, 53, 40)');
  await expect(game(page)).toHaveAttribute('data-suits', '4');
});

test('storage-key opens that key’s games', async ({ page, site }) => {
  await site.open(bare('storage-key="an" deal="7"'));
  const played = await dealRow(page);
  await setAttributes(tag(page), { 'storage-key': 'binh' });
  await expectTable(page, newGame({ suits: 1, deal: 7 }));
  await setAttributes(tag(page), { 'storage-key': 'an' });
  await expectColumns(page, played);
});

test('paused takes no input until it is removed', async ({ page, site }) => {
  await site.open(bare());
  await dealRow(page);
  await setAttributes(tag(page), { paused: '' });
  await page.locator('[data-stock]').click({ force: true });
  await page.keyboard.press('d');
  await expect(stat(page, 'moves')).toHaveText('1');
  await setAttributes(tag(page), { paused: null });
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('the language is its own, or else that of its place on the page', async ({ page, site }) => {
  await site.open(`${bare()}<aside lang="vi"></aside>`, { lang: 'vi' });
  const hint = button(page, 'hint');
  await expect(hint).toContainText('Gợi ý');
  await setAttributes(tag(page), { lang: 'en' });
  await expect(hint).toContainText('Hint');
  await setAttributes(tag(page), { lang: null });
  await expect(hint).toContainText('Gợi ý');
  await setAttributes(page.locator('html'), { lang: 'en' });
  await expect(hint).toContainText('Hint');
  await tag(page).evaluate((element) => document.querySelector('aside')!.append(element));
  await expect(hint).toContainText('Gợi ý');
});

test('messages can be set before the element is defined, and after', async ({ page, site }) => {
  await site.open(`${bare('lang="es"')}
    <script>document.querySelector('spider-solitaire').messages = { undo: 'Deshacer' }</script>`);
  await expect(button(page, 'undo')).toContainText('Deshacer');
  await page.evaluate(() => {
    document.querySelector('spider-solitaire')!.messages = { undo: 'Atrás' };
  });
  await expect(button(page, 'undo')).toContainText('Atrás');
});

test('a bad attribute is named once, and the game still plays', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/^<spider-solitaire>: the attribute/);
  const errors: string[] = [];
  page.on('console', (message) => errors.push(message.text()));
  await site.open(
    bare('suits="3" deal="seven" lang="en_US" theme="blue" storage-key="" paused="false"'),
    { lang: 'vi' },
  );
  await dealRow(page);
  await expect(game(page)).toHaveAttribute('lang', 'vi');
  expect(errors[0]).toBe(
    '<spider-solitaire>: the attribute "suits" must be 1, 2 or 4, so "3" is ignored.',
  );
  const names = ['suits', 'deal', 'lang', 'theme', 'storage-key', 'paused'];
  expect(errors.map((text) => text.split('"')[1])).toEqual(names);
});

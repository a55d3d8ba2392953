import { CHOICES, move, newGame, reduce } from '../support/games';
import { button, dragCards, expectTable, statusRegion } from '../support/table';
import { expect, test } from '../support/test';
import { openHost, show } from './host-page';

test('changing `locale` keeps the game, and rewords what is on screen', async ({ page }) => {
  const box = await openHost(page);
  await show(box, CHOICES, { locale: 'en' });
  await dragCards(page, move(0, 1));
  await button(box, 'deal').click();
  await expect(statusRegion(box)).toContainText('Fill every empty column');
  await show(box, CHOICES, { locale: 'vi-VN' });
  await expect(button(box, 'hint')).toHaveText('Gợi ý');
  await expect(statusRegion(box)).toContainText('cột trống');
  await expectTable(box, reduce(CHOICES, move(0, 1)));
});

test("with no `locale` it follows the page's `lang`", async ({ page }) => {
  const box = await openHost(page);
  await show(box, CHOICES);
  await expect(button(box, 'hint')).toHaveText('Hint');
  await page.evaluate(() => (document.documentElement.lang = 'vi'));
  await expect(button(box, 'hint')).toHaveText('Gợi ý');
});

test('`messages` changes one text, which stays text', async ({ page }) => {
  const box = await openHost(page);
  await show(box, CHOICES, { locale: 'vi', messages: { deal: '<b>Chia!</b>' } });
  await expect(button(box, 'deal')).toHaveText('<b>Chia!</b>');
  await expect(button(box, 'hint')).toHaveText('Gợi ý');
});

test('`messages` adds a language with its own plurals, and English fills the gaps', async ({
  page,
}) => {
  const box = await openHost(page);
  const stock = {
    one: 'Została {count} runda',
    few: 'Zostały {count} rundy',
    many: 'Zostało {count} rund',
    other: 'Zostało {count} rundy',
  };
  await show(box, newGame({ suits: 1, deal: 1 }), { locale: 'pl', messages: { stock } });
  await expect(button(box, 'hint')).toHaveText('Hint');
  for (const label of ['Zostało 5 rund', 'Zostały 4 rundy', 'Zostały 3 rundy', 'Zostały 2 rundy']) {
    await expect(box.locator('[data-stock]')).toHaveAccessibleName(label);
    await button(box, 'deal').click();
  }
  await expect(box.locator('[data-stock]')).toHaveAccessibleName('Została 1 runda');
});

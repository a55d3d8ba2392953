import type { Page } from '@playwright/test';
import { dialog, fromMenu } from '../dialogs/support';
import { expect, game, HOSTILE_CSS, tag, test } from './plain-page';

test.use({ reducedMotion: 'reduce' });

const POST = `<div class="entry-content"><spider-solitaire deal="7"></spider-solitaire></div>`;

async function picturesOf(page: Page): Promise<Buffer[]> {
  const table = await tag(page).screenshot();
  await fromMenu(page, 'settings');
  await page.mouse.move(0, 0);
  await expect(dialog(page).locator('h2')).toHaveText('Settings');
  return [table, await tag(page).screenshot()];
}

const PAGES = {
  'hostile CSS': HOSTILE_CSS,
  'a huge root font': '<style>* { font-size: 40px !important; }</style>',
};

for (const [name, css] of Object.entries(PAGES)) {
  test(`${name} changes no pixel of the table or of a panel`, async ({ page, site }) => {
    await site.open(POST);
    const clean = await picturesOf(page);
    await site.open(css + POST);
    const styled = await picturesOf(page);
    expect(styled.map((picture, index) => picture.equals(clean[index]))).toEqual([true, true]);
  });
}

test('the page’s --spider-* variables reach it', async ({ page, site }) => {
  await site.open(`<style>
    :root { --spider-felt: rgb(27, 27, 47); }
    spider-solitaire { --spider-font: Georgia; }
  </style>${POST}`);
  await expect(game(page)).toHaveCSS('background-color', 'rgb(27, 27, 47)');
  await expect(game(page)).toHaveCSS('font-family', 'Georgia');
});

const SIZES = {
  '': { width: 900, height: 600 },
  'height: 400px': { width: 900, height: 400 },
  'display: block; height: 100vh': { width: 900, height: 800 },
  'max-height: 450px': { width: 900, height: 450 },
  'min-height: 700px': { width: 900, height: 700 },
  'width: 320px': { width: 320, height: 560 },
};

test('it has a size of its own, and takes one from CSS', async ({ page, site }) => {
  await site.open(`<div style="width: 900px">${POST}</div>`);
  for (const [css, size] of Object.entries(SIZES)) {
    await tag(page).evaluate(({ style }, css) => void (style.cssText = css), css);
    expect(await tag(page).boundingBox(), css).toMatchObject(size);
    expect(await game(page).boundingBox(), css).toMatchObject(size);
  }
});

test('the page can hide it', async ({ page, site }) => {
  await site.open(POST);
  await page.evaluate(() => void (document.body.style.visibility = 'hidden'));
  await expect(game(page)).toBeHidden();
  await page.evaluate(() => void (document.body.style.visibility = ''));
  await tag(page).evaluate((element) => element.toggleAttribute('hidden'));
  await expect(game(page)).toBeHidden();
});

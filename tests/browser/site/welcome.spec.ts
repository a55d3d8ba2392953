import AxeBuilder from '@axe-core/playwright';
import { fingersOn } from '../support/fingers';
import { button, columnsOnScreen, settled, stat } from '../support/table';
import { expect, PHONE, test } from '../support/test';
import { blockStorage, chooseFromMenu, expectGame, holdScript, pressPlay, QUICK } from './visit';

test.use(QUICK);

test('Play starts one suit, and the keys work with no click', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Spider Solitaire' })).toBeVisible();
  await pressPlay(page);
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-suits', '1');
  await page.keyboard.press('Space');
  await expect(stat(page, 'moves')).toHaveText('1');

  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.keyboard.press('u');
  await expect(stat(page, 'moves')).toHaveText('2');
  await expect(page.getByRole('application')).toBeFocused();
});

test('a returning player is in their game, and never sees the welcome', async ({ page }) => {
  await page.goto('/');
  await pressPlay(page);
  await page.keyboard.press('d');
  const table = await columnsOnScreen(page);

  const release = await holdScript(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(button(page, 'play')).toBeAttached();
  await expect(page.locator('#welcome')).toBeHidden();
  release();
  await expect.poll(() => columnsOnScreen(page)).toEqual(table);
  await page.keyboard.press('u');
  await expect(stat(page, 'moves')).toHaveText('2');

  await page.goto('about:blank');
  await page.goto('/#how-to-play');
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeInViewport();
  await pressPlay(page);
  await expect(page).toHaveURL('/');
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('it plays with storage blocked', async ({ page }) => {
  await blockStorage(page);
  await page.goto('/');
  await pressPlay(page);
  await page.keyboard.press('d');
  await expect(stat(page, 'moves')).toHaveText('1');
});

test('the dialogs and the searches load when first used', async ({ page }) => {
  const scripts: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  await page.goto('/?suits=4&deal=1');
  await expectGame(page);
  expect(page.workers()).toEqual([]);
  for (const action of ['hint', 'menu']) {
    const before = scripts.length;
    await button(page, action).click();
    await expect(
      page.locator(action === 'hint' ? '[data-hinted]' : '[role="dialog"]').first(),
    ).toBeVisible();
    expect(scripts.length, action).toBeGreaterThan(before);
  }
});

test("the browser's bars take the colour of the table", async ({ page }) => {
  const expectBars = (colour: string) =>
    expect(page.locator('meta[name="theme-color"]').first()).toHaveAttribute('content', colour);
  await page.goto('/');
  await pressPlay(page);
  await expectBars('rgb(23, 105, 74)');
  await chooseFromMenu(page, 'settings');
  await page.getByRole('radio', { name: 'Wine' }).click();
  await expectBars('rgb(125, 43, 67)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectBars('rgb(58, 20, 33)');
  await page.reload();
  await expectBars('rgb(58, 20, 33)');
  await page.goto('/#welcome');
  await expectBars('#14563d');
});

test('Play is in view and the page is never too wide', async ({ page }) => {
  await page.goto('/');
  for (const size of ['320x568', '390x844', '568x320', '844x390', '768x1024', '2560x1440']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await expect(button(page, 'play'), size).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), size).toBe(width);
  }
});

test('the controls hold for a mouse too, and Storybook is only in the footer', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('term').first()).toHaveText('Tap or click');
  const links = page.locator('a[href*="storybook"]');
  await expect(links).toHaveCount(1);
  await expect(page.locator('footer').locator(links)).not.toBeInViewport();
  await expect(page.locator('footer').locator(links)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the game fills the screen, and a swipe does not move it', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'How to play' }).tap();
    await expect(page.getByRole('heading', { name: 'Build down' })).toBeInViewport();
    await pressPlay(page);
    await (await fingersOn(page)).drag({ x: 195, y: 700 }, { x: 195, y: 300 });
    const box = await page.locator('[data-spider]').boundingBox();
    expect(box).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  });
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the page reads in both languages', async ({ page }) => {
    await page.goto('/');
    await expect(page).toHaveTitle('Bài nhện · Spider Solitaire');
    const description = page.locator('meta[name="description"]');
    await expect(description).toHaveAttribute('content', /Chơi bài nhện.*Play Spider Solitaire/);
    await expect(page.getByRole('heading', { name: 'Cách chơi' })).toBeVisible();
    await page.getByRole('link', { name: 'English' }).click();
    await expect(page.getByRole('heading', { name: 'How to play' })).toBeInViewport();
    const storybook = page.getByRole('link', { name: 'Storybook' });
    await expect(storybook).toHaveAttribute('href', 'storybook/');
  });
});

for (const [language, colorScheme] of [
  ['vi', 'light'],
  ['en', 'dark'],
] as const) {
  test(`axe finds nothing in ${language}, ${colorScheme}`, async ({ page }) => {
    const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
    await page.emulateMedia({ colorScheme });
    await page.goto(`/?lang=${language}&deal=abc`);
    await expect(page.getByRole('alert')).toBeVisible();
    expect(await violations()).toEqual([]);
    await pressPlay(page);
    await settled(page);
    expect(await violations()).toEqual([]);
  });
}

import { dialog, fromMenu, SEARCH } from '../dialogs/support';
import { alive, pageListeners, trackResources } from '../support/resources';
import { askSolver } from '../support/solver';
import { button, columnsOnScreen, stat } from '../support/table';
import { expect, game, tag, test } from './plain-page';

test.use({ reducedMotion: 'reduce' });

const BARE = '<spider-solitaire></spider-solitaire>';

test('a move in the page keeps the game, and even its open panel', async ({ page, site }) => {
  await site.open(`${BARE}<aside></aside>`);
  await button(page, 'deal').click();
  await fromMenu(page);
  await tag(page).evaluate((element) => document.querySelector('aside')!.append(element));
  await button(dialog(page), 'close').click();
  await button(page, 'deal').click();
  await expect(stat(page.locator('aside'), 'moves')).toHaveText('2');
});

test('removal leaves nothing running, and the game is there when it is put back', async ({
  page,
  site,
}) => {
  await page.addInitScript(trackResources, '/embed/');
  await site.open('');
  // Playwright adds listeners of its own when a locator first runs in the page.
  await columnsOnScreen(page);
  const listeners = await pageListeners(page);
  const element = await page.evaluateHandle(() => {
    document.body.innerHTML = '<spider-solitaire suits="4" deal="14934"></spider-solitaire>';
    return document.querySelector('spider-solitaire')!;
  });
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('1');
  const columns = await columnsOnScreen(page);
  await askSolver(page);
  await expect.poll(() => alive(page), SEARCH).toContain('Worker');
  expect(await pageListeners(page)).not.toEqual(listeners);

  await element.evaluate((element) => element.remove());
  await expect.poll(() => alive(page)).toEqual([]);
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await pageListeners(page)).toEqual(listeners);

  await element.evaluate((element) => document.body.append(element));
  await expect.poll(() => columnsOnScreen(page)).toEqual(columns);
  await button(page, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText('2');
});

test('put back, it returns to the level that the player chose', async ({ page, site }) => {
  await site.open('<spider-solitaire suits="2"></spider-solitaire>');
  await button(page, 'difficulty').click();
  await page.locator('[data-action="level"][data-level="4"]').click();
  const element = (await tag(page).elementHandle())!;
  await element.evaluate((element) => element.remove());
  await element.evaluate((element) => document.body.append(element));
  await expect(game(page)).toHaveAttribute('data-suits', '4');
});

test('two bare tags are two games, also after a reload', async ({ page, site }) => {
  await site.open(BARE + BARE);
  const [first, second] = await tag(page).all();
  for (const each of [first, second, second]) await button(each, 'deal').click();
  await expect(stat(page, 'moves')).toHaveText(['1', '2']);
  await page.reload();
  await expect(stat(page, 'moves')).toHaveText(['1', '2']);
});

test('a bare tag that replaces another goes on with its game', async ({ page, site }) => {
  await site.open(BARE);
  await button(page, 'deal').click();
  await tag(page).evaluate((old) => {
    old.before(document.createElement('spider-solitaire'));
    old.remove();
  });
  await expect(stat(page, 'moves')).toHaveText('1');
});

import { fromMenu } from '../browser/dialogs/support';
import { formatPosition, move, newGame, position, reduce } from '../browser/support/games';
import {
  button,
  clickCard,
  dragCards,
  expectTable,
  pile,
  settled,
  stat,
} from '../browser/support/table';
import { expect, test } from '../browser/support/test';
import { SERVERS, urlOf } from './hosts.mjs';

/** A click takes the 3♠ to column 2's 4♠, and the drag of the Jack's run then finishes column 1. */
const PUZZLE = position(`
  1: [9S] KS QS
  2: [7S] JS TS 9S 8S 7S 6S 5S 4S
  3: [TS 3S 8S 6S QS] 3S 2S AS
  4: [4S 2S AS JS KS] 5S
  done: S S S S S S`);

for (const { host, script } of SERVERS.filter(({ host }) => host.source !== 'core')) {
  test(`${host.name}, npm run ${script}: moves, drags, finishes a run and solves`, async ({
    page,
  }) => {
    await page.goto(urlOf(host.name, script));
    await expect(page.locator('[data-card]')).toHaveCount(104);
    // A host's build rewrites the stylesheet, so both themes are looked at.
    const root = page.locator('[data-spider]');
    await expect(root).toHaveCSS('background-color', 'rgb(23, 105, 74)');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(root).toHaveCSS('background-color', 'rgb(15, 53, 40)');
    await button(page, 'deal').click();
    await expect(stat(page, 'moves')).toHaveText('1');

    await fromMenu(page, 'open-game');
    await page.getByRole('textbox').fill(formatPosition(PUZZLE));
    await button(page, 'play-game').click();
    await expectTable(page, PUZZLE);
    await settled(page);

    await clickCard(page, 2, 3);
    await settled(page);
    await dragCards(page, move(1, 0, 11));
    await expectTable(page, [move(2, 1, 3), move(1, 0, 11)].reduce(reduce, PUZZLE));
    await expect(pile(page, 'done')).toHaveCount(7 * 13);
    await settled(page);

    await fromMenu(page, 'can-win');
    await expect(button(page, 'show')).toBeVisible();
    expect(page.workers()).toHaveLength(1);
  });
}

test('vite-react-19: the ref and the callbacks reach the host', async ({ page }) => {
  await page.goto(urlOf('vite-react-19'));
  await page.getByRole('button', { name: 'Play deal 123' }).click();
  const deal = newGame({ suits: 2, deal: 123 });
  await expectTable(page, deal);
  await button(page, 'deal').click();
  await expect(page.locator('output')).toHaveText('499 points');
});

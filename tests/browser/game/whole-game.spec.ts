// Whole games on the built demo.
import type { Page } from '@playwright/test';
import { openDeal } from '../support/demo';
import { recordedOutcomes, storedGame } from '../support/stored';
import { fingersOn } from '../support/fingers';
import {
  bestMove,
  newGame,
  reduce,
  score,
  view,
  winningLine,
  type Action,
  type Game,
  type Move,
} from '../support/games';
import {
  button,
  centre,
  clickCard,
  dragCards,
  expectTable,
  stat,
  statusRegion,
} from '../support/table';
import { expect, PHONE, test } from '../support/test';

test.setTimeout(300_000);

const isATap = (game: Game, move: Move) => bestMove(game, move)?.to === move.to;
const expectWon = (page: Page) =>
  expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'won');

/** Makes "Chơi" and every later new game deal the same cards. */
const fixChance = (page: Page) =>
  page.addInitScript(() => {
    let seed = 29;
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  });

test('Chơi, then a whole game by clicks and drags, with a reload half-way; the win counts once', async ({
  page,
}) => {
  await fixChance(page);
  await page.setViewportSize({ width: 700, height: 520 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/?lang=vi');
  await expect(button(page, 'play')).toHaveAccessibleName('Chơi');
  await button(page, 'play').click();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-suits', '1');
  let game = await storedGame(page);
  const line = winningLine(game);
  const used = new Set<string>();

  for (const [index, action] of line.entries()) {
    if (index === line.length >> 1) {
      await page.reload();
      await expectTable(page, game);
      await expect(stat(page, 'time')).not.toHaveText('0:00');
      await button(page, 'undo').click();
      await page.keyboard.press('Control+y');
      game = reduce(reduce(game, { type: 'undo' }), { type: 'redo' });
    }
    // A second click at once on the same spot would be a double click, so clicks never follow clicks.
    const how =
      action.type === 'deal' ? 'stock' : index % 2 && isATap(game, action) ? 'click' : 'drag';
    used.add(how);
    if (action.type === 'deal') await page.locator('[data-stock]').click();
    else if (how === 'click') await clickCard(page, action.from, action.count);
    else await dragCards(page, action);
    game = reduce(game, action);
    await expectTable(page, game);
  }

  expect(used.size).toBe(3);
  await expectWon(page);
  await expect(stat(page, 'score')).toHaveText(String(score(game)));
  await expect(page.getByRole('dialog')).toContainText(String(score(game)), { timeout: 20_000 });
  await page.reload();
  await expect(page.locator('[data-spider]')).toHaveAttribute('data-status', 'playing');
  expect(await recordedOutcomes(page)).toEqual(['won']);
});

/** Presses Hint and then what lights up, until the game is won. */
async function followHints(page: Page, press: (point: { x: number; y: number }) => Promise<void>) {
  await openDeal(page, 1, 8);
  const hintButton = await centre(button(page, 'hint'));
  for (let step = 0; step < 300; step++) {
    await press(hintButton);
    const lit = await page.waitForFunction(() => {
      const box = document
        .querySelector('[data-card][data-hinted], [data-stock][data-hinted]')
        ?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + 8 };
    });
    await press(await lit.jsonValue());
    const status = await page.waitForFunction(
      (moves) =>
        document.querySelector('[data-stat="moves"]')!.textContent === String(moves) &&
        document.querySelector('[data-spider]')!.getAttribute('data-status'),
      step + 1,
    );
    if ((await status.jsonValue()) === 'won') break;
  }
  await expectWon(page);
}

test.describe('a player who only presses Hint and then what lights up', () => {
  test.use({ reducedMotion: 'reduce' });

  test('wins with a mouse', async ({ page }) => {
    await page.setViewportSize({ width: 700, height: 520 });
    await followHints(page, ({ x, y }) => page.mouse.click(x, y));
  });

  test.describe('on a phone', () => {
    test.use(PHONE);
    test('wins with a finger', async ({ page }) => {
      await followHints(page, (await fingersOn(page)).tap);
    });
  });
});

test('every shortcut works without a first click', async ({ page }) => {
  await openDeal(page, 2, 3);
  let game = newGame({ suits: 2, deal: 3 });
  const keys = {
    d: 'deal',
    Space: 'deal',
    u: 'undo',
    'Control+y': 'redo',
    'Control+z': 'undo',
    'Control+Shift+z': 'redo',
    'Meta+z': 'undo',
    'Shift+D': 'deal',
  };
  for (const [key, type] of Object.entries(keys)) {
    await page.keyboard.press(key);
    game = reduce(game, { type } as Action);
    await expectTable(page, game);
  }
  await page.keyboard.press('h');
  await expect(page.locator('[data-hinted]').first()).toBeAttached();
});

test('each level keeps its own game; a new game and a restart ask first', async ({ page }) => {
  await page.goto('/?lang=en');
  await button(page, 'play').click();
  await button(page, 'deal').click();
  const first = await storedGame(page);
  for (const suits of [4, 1]) {
    await button(page, 'difficulty').click();
    await page.locator(`[data-action="level"][data-level="${suits}"]`).click();
    await expect(page.locator('[data-spider]')).toHaveAttribute('data-suits', String(suits));
  }
  await expectTable(page, first);

  for (const action of ['new', 'restart']) {
    await button(page, 'menu').click();
    await button(page, action).click();
    await button(page, action === 'new' ? 'cancel' : 'confirm').click();
  }
  await expectTable(page, newGame({ suits: 1, deal: view(first).deal! }));
});

test('a whole game by keyboard, knowing only the accessibility tree', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 700, height: 520 });
  await openDeal(page, 1, 29);
  const devtools = await page.context().newCDPSession(page);
  const RANKS = ['Ace', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'Jack', 'Queen', 'King'];
  const spoken = (face: string) => `${RANKS['A23456789TJQK'.indexOf(face[0])]} of spades`;

  /** Each column as Chromium's accessibility tree gives it to a screen reader. */
  async function heard() {
    const { nodes } = await devtools.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    return nodes
      .filter(({ role, name }) => role?.value === 'group' && /^Column \d/.test(name?.value))
      .map(({ name, childIds }) => ({
        down: Number(/(\d) face down/.exec(name!.value)?.[1] ?? 0),
        up: childIds!
          .map((id) => byId.get(id)?.name?.value?.split(',')[0])
          .filter((card) => card?.includes(' of ')),
      }));
  }

  let game = newGame({ suits: 1, deal: 29 });
  for (const [index, action] of winningLine(game).entries()) {
    // Reading the whole tree is slow.
    if (index % 5 === 0) {
      expect(await heard()).toEqual(
        view(game).columns.map((cards) => ({
          down: cards.filter(({ face }) => !face).length,
          up: cards.flatMap(({ face }) => (face ? spoken(face) : [])),
        })),
      );
    }
    if (action.type === 'deal') {
      await page.keyboard.press('d');
    } else {
      await page.keyboard.press(String((action.from + 1) % 10));
      const head = page
        .locator(`[data-column="${action.from}"]`)
        .getByRole('button', { name: /spades(, run of \d+)?$/ });
      for (let run = await head.count(); run > action.count; run--)
        await page.keyboard.press('ArrowDown');
      for (const key of ['Enter', String((action.to + 1) % 10), 'Enter'])
        await page.keyboard.press(key);
    }
    game = reduce(game, action);
  }
  await expect(statusRegion(page)).toContainText('A run of spades is finished.');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectWon(page);
});

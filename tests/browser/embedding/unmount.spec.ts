import { CHOICES, ONE_FROM_FLY_OFF, ONE_FROM_WIN } from '../support/games';
import { alive, pageListeners, trackResources } from '../support/resources';
import { askSolver, HARD_GAME } from '../support/solver';
import { button, cardPoint, clickCard } from '../support/table';
import { expect, test } from '../support/test';
import { frames, openHost, show } from './host-page';

const MOMENTS = {
  'the clock and a sound are running': [
    CHOICES,
    async (page) => {
      await clickCard(page, 0);
      await expect.poll(() => alive(page)).toContain('AudioContext');
    },
  ],
  'a card is held': [
    CHOICES,
    async (page) => {
      const { x, y } = await cardPoint(page, 0);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 90, y + 90, { steps: 2 });
      await expect(page.locator('[data-lifted]')).toHaveCount(1);
    },
  ],
  'the solver is searching': [
    HARD_GAME,
    async (page) => {
      await askSolver(page);
      await expect.poll(() => alive(page)).toContain('Worker');
    },
  ],
  'a solution is playing': [
    ONE_FROM_FLY_OFF,
    async (page) => {
      for (const action of ['menu', 'can-win', 'show']) await button(page, action).click();
      await expect(button(page, 'pause')).toBeVisible();
    },
  ],
  'a failed save waits to be tried again': [
    CHOICES,
    async (page) => {
      await page.evaluate(() => {
        IDBDatabase.prototype.transaction = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      });
      await clickCard(page, 0);
      await expect(page.getByRole('status')).toContainText('not being saved');
    },
  ],
  'the menu is open': [
    CHOICES,
    async (page) => {
      await button(page, 'menu').click();
      await expect(page.getByRole('dialog')).toBeVisible();
    },
  ],
  'the win is celebrated': [
    ONE_FROM_WIN,
    async (page) => {
      await clickCard(page, 1);
      await expect(page.locator('.spider-celebration')).toBeAttached();
    },
  ],
};

for (const [moment, [game, reach]] of Object.entries(MOMENTS)) {
  test(`unmounting while ${moment} leaves nothing behind`, async ({ page }) => {
    await page.addInitScript(trackResources, '/harness/');
    const box = await openHost(page);
    await box.evaluate((box) => {
      localStorage.setItem('loud:settings', JSON.stringify({ version: 1, sound: true }));
      // React adds a listener of its own to the document with its first root.
      box.root = harness.createRoot(box);
    });
    const listeners = await pageListeners(page);
    await show(box, game, { storageKey: 'loud' });
    await reach(page);
    expect(await pageListeners(page)).not.toEqual(listeners);

    await box.evaluate((box) => box.root.unmount());
    await frames(page, 2);
    expect(await alive(page)).toEqual([]);
    expect(await pageListeners(page)).toEqual(listeners);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expect.poll(() => page.workers()).toEqual([]);
  });
}

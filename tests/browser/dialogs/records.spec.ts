import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button, openGame, stat, statusRegion } from '../support/table';
import { expect, test } from '../support/test';
import { dealOnTable, dialog, figure, fromMenu, play, win, winningLine } from './support';

test.use({ reducedMotion: 'reduce' });

async function expectFigures(page: Page, figures: Record<string, number | string>) {
  for (const [name, value] of Object.entries(figures)) {
    await expect(figure(page, name), name).toHaveText(String(value));
  }
}

async function importFile(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'import').click();
  await (await chooser).setFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
}

test('the records page tells wins, helped wins and games given up apart', async ({ page }) => {
  await openGame(page);
  const moves = Math.min(await win(page, 29), await win(page, 3));
  await play(page, 4, [{ type: 'deal' }]);
  await fromMenu(page, 'new', 'confirm');

  await play(page, 5, []);
  await fromMenu(page, 'can-win');
  await expect(statusRegion(page)).toContainText('can still be won');
  await fromMenu(page);
  await expect(dialog(page).locator('[data-helped]')).toHaveText('Helped');
  await page.keyboard.press('Escape');
  await play(page, 5, winningLine(5));
  await expect(dialog(page)).toContainText('counted apart');

  await page.reload();
  await fromMenu(page, 'records');
  await expectFigures(page, { played: 4, wins: 2, winRate: '50%', helpedWins: 1 });
  await expectFigures(page, { bestScore: 1300 - moves, fewestMoves: moves });
  await expectFigures(page, { currentStreak: 0, longestStreak: 2 });
  await expect(figure(page, 'fastest')).toHaveText(/^\d+:\d\d$/);
  await expect(dialog(page).getByRole('listitem')).toHaveText([
    /Won\./,
    /Won\./,
    /Given up\. Score 499, 1 move,/,
    /Won with help/,
  ]);
  await page.getByRole('radio', { name: '2 suits' }).check();
  await expectFigures(page, { played: 0, bestScore: '–' });
});

test('a backup moves to another device, also as UTF-16, and counts once', async ({ page }) => {
  await openGame(page);
  await win(page, 29);
  await play(page, 8, [{ type: 'deal' }]);
  const download = page.waitForEvent('download');
  await fromMenu(page, 'backup', 'export');
  expect((await download).suggestedFilename()).toMatch(/^spider-backup-\d{4}-\d\d-\d\d\.json$/);
  const file = await readFile(await (await download).path());
  const edited = JSON.stringify(JSON.parse(String(file)), null, 2).replaceAll('\n', '\r\n');

  await openGame(page, undefined, { storageKey: 'another-device' });
  await fromMenu(page, 'backup');
  await importFile(page, Buffer.from(`\ufeff${edited}`, 'utf16le'));
  await expect(statusRegion(page)).toContainText('imported. It brought 1 unfinished game.');
  expect(await dealOnTable(page)).toEqual({ suits: 1, deal: 8 });
  await expect(stat(page, 'moves')).toHaveText('1');
  await fromMenu(page, 'backup');
  await importFile(page, file);
  await expect(dialog(page)).toContainText('here already');
  await button(page, 'back').click();
  await button(page, 'records').click();
  await expectFigures(page, { played: 2, wins: 1 });
});

test('a wrong file names its fault and changes nothing', async ({ page }) => {
  await openGame(page);
  await fromMenu(page, 'backup');
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  const backup = (rest: object) =>
    JSON.stringify({
      format: 'spider-backup',
      version: 1,
      settings: {},
      ledgers: [],
      games: [],
      ...rest,
    });
  for (const [contents, cause] of [
    ['Shopping list', 'not a Spider Solitaire backup'],
    ['', 'empty'],
    [backup({}).slice(0, -9), 'cut short'],
    [backup({ version: 99 }), 'newer version'],
    [backup({ ledgers: 3 }), 'missing or wrong'],
    [backup({ games: [{}] }), 'game in the backup is damaged'],
    [' '.repeat(5_000_001), 'over 5 MB'],
  ]) {
    await importFile(page, Buffer.from(contents));
    await expect(dialog(page).getByRole('alert')).toContainText(cause);
  }
  expect(await stored()).toEqual(before);
});

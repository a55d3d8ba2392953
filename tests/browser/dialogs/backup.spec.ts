import { readFile, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { stored } from '../support/stored';
import { button, openGame, stat } from '../support/table';
import { expect, test } from '../support/test';
import { dealOnTable, dialog, figure, fromMenu, openHosted, PLAIN, play, win } from './support';

test.use({ ...PLAIN, permissions: ['clipboard-read', 'clipboard-write'] });

async function importFile(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'import').click();
  await (await chooser).setFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
}

test('a backup moves to another device, also as UTF-16, and counts once', async ({ page }) => {
  await openGame(page);
  await win(page, 29);
  await play(page, 8, [{ type: 'deal' }]);
  const download = page.waitForEvent('download');
  await fromMenu(page, 'settings', 'backup', 'export');
  expect((await download).suggestedFilename()).toMatch(/^spider-backup-\d{4}-\d\d-\d\d\.json$/);
  const file = await readFile(await (await download).path());
  const edited = JSON.stringify(JSON.parse(String(file)), null, 2).replaceAll('\n', '\r\n');

  await openGame(page, undefined, { storageKey: 'another-device' });
  await fromMenu(page, 'settings', 'backup');
  await importFile(page, Buffer.from(`\ufeff${edited}`, 'utf16le'));
  await expect(dialog(page)).toContainText('restored. It brought 1 unfinished game.');
  await page.keyboard.press('Escape');
  expect(await dealOnTable(page)).toEqual({ suits: 1, deal: 8 });
  await expect(stat(page, 'moves')).toHaveText('1');
  await fromMenu(page, 'settings', 'backup');
  await importFile(page, file);
  await expect(dialog(page)).toContainText('here already');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'my-games', 'records');
  await expect(figure(page, 'played')).toHaveText('2');
  await expect(figure(page, 'wins')).toHaveText('1');
});

test('a wrong file names its fault and changes nothing', async ({ page }, info) => {
  await openGame(page);
  await fromMenu(page, 'settings', 'backup');
  const before = await stored(page);
  for (const [contents, cause] of [
    ['Shopping list', 'not a Spider Solitaire backup'],
    ['{"format":"spider-backup","vers', 'cut short'],
  ]) {
    await importFile(page, Buffer.from(contents));
    await expect(dialog(page).getByRole('alert')).toContainText(cause);
  }
  // Playwright hands a browser no buffer of this size, so it goes as a file.
  await writeFile(info.outputPath('large.txt'), ' '.repeat(50_000_001));
  await page.locator('input[type="file"]').setInputFiles(info.outputPath('large.txt'));
  await expect(dialog(page).getByRole('alert')).toContainText('over 50 MB');
  expect(await stored(page)).toEqual(before);
});

test('a copied backup is pasted back, and brings its language', async ({ page }) => {
  await openHosted(page, { locale: 'vi' });
  await play(page, 8, [{ type: 'deal' }]);
  await fromMenu(page, 'settings', 'backup', 'copy-backup');
  await expect(dialog(page)).toContainText('Đã sao chép.');

  await openHosted(page, { storageKey: 'another-device' });
  await fromMenu(page, 'settings', 'backup', 'paste-backup');
  await page.keyboard.press('ControlOrMeta+V');
  await button(page, 'restore').click();
  await expect(dialog(page)).toContainText('Đã khôi phục bản sao lưu. Có thêm 1 ván chơi dở.');
});

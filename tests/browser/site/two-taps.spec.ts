// What a new player looks for on a phone, by its Vietnamese words alone.
import { expect, PHONE, test } from '../support/test';
import { expectGame } from './visit';

test.use({ ...PHONE, locale: 'vi-VN', reducedMotion: 'reduce' });

const WANTED = [
  ['the review', 'Xem lại ván', 'button', 'Nhận xét các nước đã đi'],
  ['sharing', 'Chia sẻ', 'button', 'Sao chép liên kết'],
  ['yesterday’s daily', 'Thử thách mỗi ngày', 'button', /, 28 tháng 3/],
  ['an unfinished game', 'Ván của tôi', 'button', /Ván #5 .*Chơi tiếp/],
  ['large print', 'Cài đặt', 'switch', 'Chữ lớn'],
  ['a game by its number', 'Mở ván', 'textbox', 'Mã ván'],
] as const;

for (const viewport of [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
]) {
  test(`each is in view two taps from the table, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.clock.install({ time: new Date('2027-03-29T12:00') });
    for (const deal of [5, 6]) {
      await page.goto(`/?suits=1&deal=${deal}`);
      await expectGame(page);
      await page.getByRole('button', { name: 'Chia bài' }).tap();
    }
    for (const [what, entry, role, name] of WANTED) {
      await page.getByRole('button', { name: 'Menu' }).tap();
      await page.getByRole('dialog').getByRole('button', { name: entry }).tap();
      const found = page.getByRole('dialog').getByRole(role, { name });
      await expect(found, what).toBeInViewport({ ratio: 0.99 });
      const isUncovered = await found.evaluate((element) => {
        const { x, width, bottom } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, bottom - 4));
      });
      expect(isUncovered, what).toBe(true);
      await page.keyboard.press('Escape');
    }
  });
}

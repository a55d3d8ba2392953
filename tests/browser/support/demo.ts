import { expect, type Page } from '@playwright/test';

export async function openDeal(page: Page, suits: number, deal: number) {
  await page.goto(`/?suits=${suits}&deal=${deal}&lang=en`);
  await expect(page.locator('[data-card]')).toHaveCount(104);
}

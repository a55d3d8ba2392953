import type { Page } from '@playwright/test';
import { button } from './table';

/** Flips one switch in the settings, as a player does. */
export async function changeSetting(page: Page, name: string) {
  await button(page, 'menu').click();
  await button(page, 'settings').click();
  await button(page, 'unfold').click();
  await page.locator(`[data-setting="${name}"]`).click();
  await page.keyboard.press('Escape');
}

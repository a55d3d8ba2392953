import type { Page } from '@playwright/test';
import { newGame } from './games';
import { button } from './table';

/** No solver is known to have won this deal, and it is far too large to exhaust. */
export const HARD_GAME = newGame({ suits: 4, deal: 14934 });

/** Asks the solver through the menu, and agrees if the game asks first. */
export async function askSolver(page: Page) {
  await button(page, 'menu').click();
  await button(page, 'can-win').click();
  const agree = button(page, 'confirm');
  if (await agree.count()) await agree.click();
}

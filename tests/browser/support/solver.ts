import type { Page } from '@playwright/test';
import { newGame } from './games';
import { button } from './table';

/** No solver is known to have won this deal, and it is far too large to exhaust. */
export const HARD_GAME = newGame({ suits: 4, deal: 14934 });

/** Asks the solver through the menu. */
export async function ask(page: Page, question: 'can-win' | 'take-back' | 'show') {
  await button(page, 'menu').click();
  if (question !== 'can-win') await button(page, 'more').click();
  await button(page.getByRole('dialog'), question).click();
}

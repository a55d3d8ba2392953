import type { SpiderSolitaireHandle } from '@spider-solitaire/react';
import { status, view } from '@spider-solitaire/react/core';
import { changeAddress } from '../page/address.ts';
import type { Deal } from './link.ts';

/**
 * Keeps the deal in the address only while it is being played, so that a reload never drags the
 * player back to it. A new game calls no callback, so this watches the cards. Returns what stops it.
 */
export function followLink(link: Deal, spider: SpiderSolitaireHandle, table: Element): () => void {
  const cards = new MutationObserver(() => {
    const game = spider.getGame();
    if (!game) return;
    const { suits, deal } = view(game);
    if (suits === link.suits && deal === link.deal && status(game) !== 'won') return;
    changeAddress({ suits: null, deal: null });
    cards.disconnect();
  });
  cards.observe(table, { subtree: true, attributeFilter: ['data-face', 'data-status'] });
  return () => cards.disconnect();
}

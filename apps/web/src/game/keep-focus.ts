import type { SpiderSolitaireHandle } from '@spider-solitaire/react';

const PASSES_BY = ['Tab', 'Shift', 'Control', 'Alt', 'Meta'];

/** The game is the whole page, so a key that reaches nothing else is its key. Returns what stops it. */
export function keepFocus(spider: SpiderSolitaireHandle): () => void {
  // A removed element takes focus with it and fires no event, so the next key has to notice.
  function passOn(event: KeyboardEvent): void {
    if (event.target !== document.body || PASSES_BY.includes(event.key)) return;
    spider.focus();
    const table = document.activeElement;
    if (!table || table === document.body) return;
    if (!table.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  }
  spider.focus();
  document.addEventListener('keydown', passOn);
  return () => document.removeEventListener('keydown', passOn);
}

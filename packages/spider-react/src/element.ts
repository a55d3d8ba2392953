// Importing this defines <spider-solitaire>. On a server, or a second time, it does nothing.
import { createElementClass } from './element/element-class';
import type { SpiderSolitaireElement, SpiderWinEvent } from './element/types';

export type { SpiderSolitaireElement, SpiderWinEvent };

declare global {
  interface HTMLElementTagNameMap {
    'spider-solitaire': SpiderSolitaireElement;
  }
  // The event bubbles, so any element, the document and the window can listen for it.
  interface GlobalEventHandlersEventMap {
    'spider-win': SpiderWinEvent;
  }
}

if (typeof customElements !== 'undefined' && !customElements.get('spider-solitaire')) {
  customElements.define('spider-solitaire', createElementClass());
}

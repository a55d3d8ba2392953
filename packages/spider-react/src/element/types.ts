import type { WinResult } from '../hook/spider';
import type { Messages } from '../messages/messages';

/** `<spider-solitaire>`, with the attributes suits, deal, lang, theme, storage-key and paused. */
export interface SpiderSolitaireElement extends HTMLElement {
  /** Texts that replace the built-in ones. */
  messages: Partial<Messages> | undefined;
}

/** `spider-win`, which is sent once for each win. */
export type SpiderWinEvent = CustomEvent<WinResult>;

// The whole game as a custom element: attributes become props, and a win becomes an event.
import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { langAround } from '../board/Root';
import type { WinResult } from '../hook/spider';
import { isLanguageTag } from '../messages/language';
import { SpiderSolitaire, type SpiderSolitaireHandle } from '../SpiderSolitaire';
import { ATTRIBUTE_NAMES, readAttribute, type AttributeName, type Attributes } from './attributes';
import { claimDefaultKey, releaseDefaultKey } from './default-key';
import type { SpiderSolitaireElement } from './types';

// The build defines this as element.css, bundled.
declare const __ELEMENT_STYLES__: string;

type ElementMessages = SpiderSolitaireElement['messages'];

/** The class is made in a function, because a server has no HTMLElement to extend. */
export function createElementClass(): CustomElementConstructor {
  return class extends HTMLElement implements SpiderSolitaireElement {
    static observedAttributes = ATTRIBUTE_NAMES;

    readonly #mount = document.createElement('div');
    readonly #game = createRef<SpiderSolitaireHandle>();
    readonly #languageChanges = new MutationObserver(() => this.#updateSoon());
    #root?: Root;
    #attributes: Attributes = {};
    #messages: ElementMessages;
    #defaultKey?: string;
    /** The storage key, level and deal that were last opened. */
    #opened?: string;
    #isUpdateDue = false;

    constructor() {
      super();
      const style = document.createElement('style');
      style.textContent = __ELEMENT_STYLES__;
      this.#mount.className = 'spider-mount';
      this.attachShadow({ mode: 'open' }).append(style, this.#mount);

      // A value that was set before the element was defined would hide the accessors below.
      this.#messages = this.messages;
      Reflect.deleteProperty(this, 'messages');
    }

    get messages(): ElementMessages {
      return this.#messages;
    }

    set messages(messages: ElementMessages) {
      this.#messages = messages;
      this.#updateSoon();
    }

    connectedCallback(): void {
      this.#updateSoon();
    }

    disconnectedCallback(): void {
      this.#updateSoon();
    }

    attributeChangedCallback(name: AttributeName, _before: unknown, text: string | null): void {
      this.#attributes = { ...this.#attributes, ...readAttribute(name, text) };
      this.#updateSoon();
    }

    /** By waiting for the page's script to end, it takes a move for no removal, and two changes for one. */
    #updateSoon(): void {
      if (this.#isUpdateDue) return;
      this.#isUpdateDue = true;
      queueMicrotask(() => {
        this.#isUpdateDue = false;
        if (this.isConnected) this.#draw();
        else this.#stop();
      });
    }

    #draw(): void {
      const { suits, lang, theme, paused } = this.#attributes;
      const storageKey =
        this.#attributes['storage-key'] ??
        (this.#defaultKey = claimDefaultKey(this, this.#defaultKey));
      const locale = lang ?? langAround(this);
      this.#languageChanges.observe(this.ownerDocument, {
        attributeFilter: ['lang'],
        subtree: true,
      });

      const root = (this.#root ??= createRoot(this.#mount));
      // Drawn at once, since the next step needs the handle.
      flushSync(() =>
        root.render(
          <SpiderSolitaire
            {...{ storageKey, theme, paused }}
            ref={this.#game}
            defaultSuits={suits}
            locale={isLanguageTag(locale) ? locale : 'en'}
            messages={this.#messages}
            onWin={this.#sendWin}
          />,
        ),
      );
      this.#openNamedGame(storageKey);
    }

    /** Goes to the game that the attributes name, once, and resumes it if it is under way. */
    #openNamedGame(storageKey: string): void {
      const { suits, deal } = this.#attributes;
      const named = JSON.stringify([storageKey, suits, deal]);
      if (named === this.#opened) return;
      this.#opened = named;
      if (deal) this.#game.current!.newGame({ suits: suits ?? 1, deal });
      else if (suits) this.#game.current!.switchLevel(suits);
    }

    readonly #sendWin = (detail: WinResult): void => {
      this.dispatchEvent(new CustomEvent('spider-win', { detail, bubbles: true, composed: true }));
    };

    #stop(): void {
      // A game that was still waiting for its store has not opened what the attributes name.
      if (this.#game.current?.getGame() === null) this.#opened = undefined;
      this.#root?.unmount();
      this.#root = undefined;
      this.#languageChanges.disconnect();
      releaseDefaultKey(this);
    }
  };
}

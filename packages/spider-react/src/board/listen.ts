type Events = WindowEventMap & Pick<DocumentEventMap, 'visibilitychange'>;
type Listeners = {
  [Type in keyof Events]?: (event: Events[Type]) => void;
};

/**
 * Adds the listeners, and returns what removes them. They capture, so a host that stops an event
 * on its way up does not hide it from them.
 */
export function listen(target: EventTarget, listeners: Listeners): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) {
    target.addEventListener(type, listener, { capture: true, passive: false });
  }
  return () => {
    for (const [type, listener] of entries) target.removeEventListener(type, listener, true);
  };
}

/** The window that an element is drawn in, which a portal can make another than the script's. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}

/** Keeps the host's own handlers, and the browser's, from acting on an event. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Takes Escape while focus is in `box`. It listens on the window, ahead of a host's dialog that
 * listens on the document, so that only the game's own menu or selection closes.
 */
export function onEscape(box: Element, close: () => void): () => void {
  return listen(windowOf(box), {
    keydown(event) {
      if (event.key !== 'Escape' || event.isComposing || !box.matches(':focus-within')) return;
      consume(event);
      close();
    },
  });
}

/** The focused element, if it is inside `box`. Works in a shadow root and in a frame. */
export function focusedIn(box: Element): HTMLElement | null {
  const focused = (box.getRootNode() as Document | ShadowRoot).activeElement;
  return box.contains(focused) ? (focused as HTMLElement) : null;
}

/** Focuses without scrolling the host's page. */
export function giveFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** Scrolls the element's dialog, and nothing around it, until the element and its scroll margin are in view. */
export function reveal(element: HTMLElement): void {
  const panel = element.closest<HTMLElement>('.spider-dialog')!;
  const margin = parseFloat(getComputedStyle(element).scrollMarginBottom) || 0;
  let bottom = element.offsetHeight + margin;
  for (
    let box = element;
    box !== panel && panel.contains(box);
    box = box.offsetParent as HTMLElement
  ) {
    bottom += box.offsetTop;
  }
  const hidden = bottom - panel.scrollTop - panel.clientHeight;
  if (hidden > 0) panel.scrollTop += hidden + element.offsetHeight / 2;
}

/** Whether the player is using something else on the host's page, or another page. */
export function isFocusElsewhere(game: Element): boolean {
  const page = game.ownerDocument;
  return !focusedIn(game) && (page.activeElement !== page.body || !page.hasFocus());
}

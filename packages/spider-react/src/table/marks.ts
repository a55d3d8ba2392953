/** Puts one attribute on these elements, with these values, and takes it off all others. */
export type Marker = (marked: Iterable<readonly [HTMLElement, string]>) => void;

export function createMarker(attribute: string): Marker {
  let current = new Map<HTMLElement, string>();
  return (marked) => {
    const next = new Map(marked);
    for (const element of current.keys())
      if (!next.has(element)) element.removeAttribute(attribute);
    for (const [element, value] of next) {
      if (current.get(element) !== value) element.setAttribute(attribute, value);
    }
    current = next;
  };
}

/** Sets or, with null, removes an attribute, unless it is so already. */
export function keepAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

// Two games under one storage key copy each other's moves, so each tag that names none gets its own.
const holders = new Map<string, Element>();

const keyAt = (place: number): string =>
  place === 1 ? 'spider-solitaire' : `spider-solitaire-${place}`;

/** The key that the element had before, or else the first that no other on the page holds. */
export function claimDefaultKey(element: Element, earlierKey: string | undefined): string {
  const isFree = (key: string): boolean =>
    holders.get(key) === element || !holders.get(key)?.isConnected;
  let key = earlierKey ?? keyAt(1);
  for (let place = 1; !isFree(key); place++) key = keyAt(place);
  holders.set(key, element);
  return key;
}

export function releaseDefaultKey(element: Element): void {
  for (const [key, holder] of holders) if (holder === element) holders.delete(key);
}

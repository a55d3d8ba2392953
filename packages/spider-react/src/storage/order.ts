// Choosing between two copies of one thing, so that every tab and device chooses alike.

/** The place in time of something new: now, but after all of these whatever the clock says. */
export function orderAfter(known: Iterable<{ order: number }>, now = Date.now()): number {
  let order = now;
  for (const each of known) order = Math.max(order, each.order + 1);
  return order;
}

export function byOrder(a: { order: number }, b: { order: number }): number {
  return a.order - b.order;
}

/** The same text for equal data, in whatever order its fields were set. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/**
 * The copy with the higher rank, where the first figure that differs decides, with the `joined`
 * fields put in. It is `a` itself if `b` adds nothing, which is how a merge shows that.
 */
export function better<T extends object>(
  a: T,
  b: T,
  rank: (copy: T) => number[],
  joined: Partial<T> = {},
): T {
  const ofB = rank(b);
  const lead = rank(a)
    .map((figure, index) => figure - ofB[index]!)
    .find(Boolean);
  const isA = lead ? lead > 0 : canonical({ ...a, ...joined }) >= canonical({ ...b, ...joined });
  const best = isA ? a : b;
  const names = Object.keys(joined) as (keyof T)[];
  return names.every((name) => best[name] === joined[name]) ? best : { ...best, ...joined };
}

export function later<T extends { order: number }>(a: T, b: T): T {
  return better(a, b, ({ order }) => [order]);
}

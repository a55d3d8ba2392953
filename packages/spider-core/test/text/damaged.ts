import fc from 'fast-check';

const SCRAPS = [
  ...'0123456789azAKTSH"{}[],:-# \n\0♠\uD800',
  '',
  'null',
  '1e999',
  '-1',
  '0.5',
  'zz',
];

/** The text cut short, or with a few pieces replaced, dropped or copied from elsewhere in it. */
export function damaged(text: string): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(text.length - 1));
  const piece = fc.oneof(
    fc.constantFrom(...SCRAPS),
    fc.nat(9).map(String),
    fc.tuple(place, fc.nat(30)).map(([from, length]) => text.slice(from, from + length)),
  );
  const edits = fc.array(fc.tuple(place, fc.nat(2), piece), { minLength: 1, maxLength: 3 });
  const edited = edits.map((list) =>
    list.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text),
  );
  const cutShort = place.map((length) => text.slice(0, length));
  return fc.oneof({ arbitrary: edited, weight: 5 }, cutShort);
}

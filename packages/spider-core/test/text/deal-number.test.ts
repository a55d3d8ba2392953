import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDealNumber } from '../../src';

test.each(['1234', '#1234', '# 1234', ' 1 234 ', '1,234', '1.234', "1'234", '01234', '＃１２３４'])(
  'reads "%s"',
  (text) => expect(parseDealNumber(text)).toEqual({ ok: true, value: 1234 }),
);

test('reads any deal as each locale writes it', () => {
  const locale = fc.constantFrom(
    'en',
    'vi',
    'fr',
    'de',
    'de-CH',
    'fa',
    'ar-EG',
    'hi',
    'mr',
    'bn',
    'my',
    'th-u-nu-thai',
    'en-u-nu-mathmono',
  );
  const property = fc.property(fc.integer({ min: 1, max: 2 ** 31 - 1 }), locale, (value, tag) => {
    expect(parseDealNumber(value.toLocaleString(tag))).toEqual({ ok: true, value });
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test.each([
  ['empty', ['', ' ', '#']],
  ['not-a-number', ['1e3', '0x10', '12a', '10²', '.5', 'Infinity', null]],
  ['bad-grouping', ['1.23', '12,34', '0.123', '1234,567', '1,234.567', '12 34', '1,', '1.0']],
  ['too-small', ['0', '000', '-5']],
  ['too-large', ['2147483648', '2,147,483,648', '9'.repeat(400)]],
])('refuses with %s', (code, texts) => {
  for (const text of texts) {
    expect(parseDealNumber(text as string), String(text)).toMatchObject({ error: { code } });
  }
});

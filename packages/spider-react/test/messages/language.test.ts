import { describe, expect, test } from 'vitest';
import { formatDuration } from '../../src/messages/duration';
import { cardName, tableText } from '../../src/messages/table';
import { coachEn } from '../../src/messages/coach.en';
import { coachVi } from '../../src/messages/coach.vi';
import { panelsEn } from '../../src/messages/panels.en';
import { panelsVi } from '../../src/messages/panels.vi';
import { tableEn } from '../../src/messages/table.en';
import { tableVi } from '../../src/messages/table.vi';

const inLocale = (locale: string, overrides = {}) => ({ locale, overrides });
const levels = (language) => [1, 2, 5].map((count) => tableText('level', { count })(language));

describe('phrases', () => {
  test('a regional tag takes its language, and an unknown one English with English plurals', () => {
    expect(levels(inLocale('vi-VN'))).toEqual(['1 chất', '2 chất', '5 chất']);
    expect(levels(inLocale('ja'))).toEqual(['1 suit', '2 suits', '5 suits']);
  });

  test('a site’s text follows the plural rules of its own language', () => {
    const level = { one: '{count} kolor', few: '{count} kolory', other: '{count} kolorów' };
    expect(levels(inLocale('pl', { level }))).toEqual(['1 kolor', '2 kolory', '5 kolorów']);
  });

  test('phrases nest, and an unknown placeholder stays as it is', () => {
    expect(cardName('KH')(inLocale('vi'))).toBe('Già cơ');
    expect(tableText('hint')(inLocale('en', { hint: '{constructor}' }))).toBe('{constructor}');
  });

  test('on screen a card is a rank and a sign, unless the site has its own words for it', () => {
    const shown = (overrides) => cardName('JS')({ ...inLocale('vi', overrides), isShort: true });
    expect(shown({})).toBe('J♠\ufe0e');
    expect(shown({ card: '{suit} {rank}', 'rank.11': 'Bube' })).toBe('bích Bube');
  });

  test('both languages use the same placeholders', () => {
    const placeholders = (files) =>
      Object.fromEntries(
        Object.values(files)
          .flatMap(Object.values)
          .flatMap(Object.entries)
          .map(([key, message]) => [key, new Set(JSON.stringify(message).match(/\{\w+\}/g))]),
      );
    const english = placeholders(import.meta.glob('../../src/messages/*.en.ts', { eager: true }));
    const vietnamese = placeholders(
      import.meta.glob('../../src/messages/*.vi.ts', { eager: true }),
    );
    expect(english['hint.onto']).toEqual(new Set(['{card}']));
    expect(vietnamese).toEqual(english);
  });
});

test('durations', () => {
  expect([0, 59_999, 247_000, 3_847_000].map(formatDuration)).toEqual([
    '0:00',
    '0:59',
    '4:07',
    '1:04:07',
  ]);
});

test.each([
  ['English', { ...tableEn, ...coachEn, ...panelsEn }, /challeng/i],
  ['Vietnamese', { ...tableVi, ...coachVi, ...panelsVi }, /thách/i],
])('in %s, only the daily challenge is called a challenge', (_, texts, word) => {
  const keys = Object.keys(texts).filter((key) => word.test(JSON.stringify(texts[key])));
  expect(keys).toContain('daily.title');
  expect(keys.filter((key) => !key.startsWith('daily'))).toEqual([]);
});

import { hint, newGame } from '@spider-solitaire/core';
import { describe, expect, test } from 'vitest';
import { LOCALE_FILES, noteOn, placeholdersOf } from '../../locales/files';
import { PLACEHOLDERS, PLACES } from '../../locales/notes';
import { formatDuration } from '../../src/messages/duration';
import { onScreen } from '../../src/messages/language';
import { cardName, rankName, runName, tableText } from '../../src/messages/table';
import { explanationWords } from '../../src/ui/coach/move-words';

const { en, vi, notes } = LOCALE_FILES;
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

  test('a card is a sign on screen and words to a screen reader, and each key changes only its own', () => {
    const both = (overrides) => [
      onScreen(cardName('JS'), inLocale('vi', overrides)).replace('\ufe0e', ''),
      cardName('JS')(inLocale('vi', overrides)),
    ];
    expect(both({})).toEqual(['J♠', 'Bồi bích']);
    expect(both({ card: '{suit} {rank}', 'rank.11': 'Bube' })).toEqual(['J♠', 'bích Bube']);
    expect(both({ 'rank.11.short': 'B' })).toEqual(['B♠', 'Bồi bích']);
  });

  test('the rank of the first card picks a text’s form', () => {
    const refusal = (face, rank, language) =>
      tableText('refused.wrong-rank', { card: cardName(face), parent: rankName(rank) })(language);
    expect(refusal('7H', 8, inLocale('en'))).toBe('The 7 of hearts can only go on an 8.');
    expect(refusal('8H', 9, inLocale('en'))).toBe('The 8 of hearts can only go on a 9.');

    const cards = (...faces) => runName(faces.map((face) => ({ face })));
    const language = inLocale('es', { 'card.buried': { Q: 'ella', other: 'él' } });
    const forms = [cards('QS'), cards('QS', 'JS'), cards('KS', 'QS')].map((card) =>
      tableText('card.buried', { card })(language),
    );
    expect(forms).toEqual(['ella', 'ella', 'él']);
  });

  test('a hint that is half translated has no sentence in two languages', () => {
    const game = newGame({ suits: 1, deal: 1 });
    const action = hint(game).action;
    const said = (steps, overrides) =>
      onScreen(
        explanationWords(game, { action, steps, reason: 'turns-card' }),
        inLocale('es', overrides),
      );
    const overrides = { 'move.onto': 'Pon una carta.', 'do.turns-card': 'Descubre otra.' };
    expect(said(1, overrides)).toBe('Pon una carta. It turns a card over.');
    expect(said(2, overrides)).toMatch(/^Descubre otra\. First move \S+ onto \S+\.$/);
  });

  test('both languages use the same placeholders', () => {
    const placeholders = (texts) =>
      Object.fromEntries(Object.keys(texts).map((key) => [key, placeholdersOf(texts[key]).sort()]));
    expect(placeholders(en)['move.onto']).toEqual(['cards', 'parent']);
    expect(placeholders(vi)).toEqual(placeholders(en));
  });
});

describe('the notes for translators', () => {
  test('explain each placeholder by the nearest name', () => {
    expect(notes['games.runs'].placeholders.count).toMatch(/finished runs.*plural/);
    expect(notes['games.count'].placeholders.count).toMatch(/number of games/);
    expect(notes['menu.how-to-play'].where).not.toBe(notes.menu.where);
  });

  test('must cover a new text and a new placeholder', () => {
    expect(() => noteOn('jokers.title', 'Jokers')).toThrow('"jokers.title"');
    expect(() => noteOn('hint.jokers', '{jokers} left')).toThrow('{jokers}');
  });

  test('are all in use', () => {
    const written = JSON.stringify(notes);
    const all = [PLACES, ...Object.values(PLACEHOLDERS)].flatMap(Object.entries);
    expect(all.filter(([, note]) => !written.includes(JSON.stringify(note).slice(1, -1)))).toEqual(
      [],
    );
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
  ['English', en, /challeng/i],
  ['Vietnamese', vi, /thách/i],
])('in %s, only the daily challenge is called a challenge', (_, texts, word) => {
  const keys = Object.keys(texts).filter((key) => word.test(JSON.stringify(texts[key])));
  expect(keys).toContain('daily.title');
  expect(keys.filter((key) => !key.startsWith('daily'))).toEqual([]);
});

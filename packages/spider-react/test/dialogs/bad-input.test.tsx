import { formatPosition, parsePosition } from '@spider-solitaire/core';
import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { panelsEn } from '../../src/messages/panels.en';
import { panelsVi } from '../../src/messages/panels.vi';
import { nearlyWon } from '../session/tabs';
import { dialog, find, mount } from './mount';

const fault = () => find('[role="alert"]').textContent;
const NEARLY_WON = formatPosition(nearlyWon());

const BAD_NUMBERS = {
  empty: '',
  'not-a-number': '12e3',
  'bad-grouping': '1.5',
  'too-small': '0',
  'too-large': '2147483648',
};

/** For each code: a text that causes it, and what the message has to name. */
const BAD_POSITIONS = {
  'too-large': ['x'.repeat(20_001), /20[.,]000/],
  'bad-line': ['1: AS\n\n11: AS', ' 3 '],
  'repeated-line': ['1: AS\n1: AS', ' 2 '],
  'bad-card': ['\n1: <b>', /2: “<B>”/],
  'bad-suit': ['done: X', /1: “X”/],
  'bad-brackets': ['1: AS [2S]', ' 1:'],
  'too-many-face-down': ['1: [AS 2S 3S 4S 5S 6S] 7S', ' 1:'],
  'ends-face-down': ['1: [AS]', ' 1:'],
  'ends-in-finished-run': ['1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS', ' 1 '],
  'bad-stock': ['1: AS\nstock: AS', ' 2:'],
  'extra-card': [NEARLY_WON.replace('2: AS', '2: AS 7S'), '7S'],
  'missing-card': [NEARLY_WON.replace(' 7S', ''), '7S'],
} as const;

describe.each([
  ['en', panelsEn],
  ['vi', panelsVi],
])('in %s', async (locale, texts) => {
  /** The message of a key, with anything in its placeholders. */
  const wordsOf = (key: string) => new RegExp(`^${texts[key].replace(/\{\w+\}/g, '[^{}]+')}$`);

  test('each bad deal number gets its own message, and no other deal', async () => {
    const { open, paste, press, game } = await mount({ locale });
    const before = game();
    await open('menu', 'open-game');
    for (const [code, typed] of Object.entries(BAD_NUMBERS)) {
      await paste(typed);
      await press('play-game');
      expect(fault()).toMatch(wordsOf(`number.error.${code}`));
    }
    expect(game()).toBe(before);
  });

  test('each bad position gets its own message, which names the line or the card', async () => {
    const { open, paste, press, game } = await mount({ locale });
    const before = game();
    await open('menu', 'open-game');
    for (const [code, [text, named]] of Object.entries(BAD_POSITIONS)) {
      expect(parsePosition(text)).toMatchObject({ error: { code } });
      await paste(text);
      await press('play-game');
      expect(fault()).toMatch(wordsOf(`position.error.${code}`));
      expect(fault()).toMatch(named);
      expect(dialog().querySelector('b')).toBeNull();
    }
    expect(game()).toBe(before);
  });
});

test('the faulty line of a position is selected', async () => {
  const { open, paste, press } = await mount();
  await open('menu', 'open-game');
  await paste('1: AS\n2: ZZ\n3: 2S');
  await press('play-game');
  const field = screen.getByLabelText<HTMLTextAreaElement>(/link or position/);
  expect(field.value.slice(field.selectionStart, field.selectionEnd)).toBe('2: ZZ');
});

test('both languages fill the same placeholders', () => {
  const placeholders = (texts: object) =>
    Object.entries(texts).map(([key, text]) => [
      key,
      new Set(JSON.stringify(text).match(/\{\w+\}/g)),
    ]);
  expect(Object.fromEntries(placeholders(panelsVi))).toEqual(
    Object.fromEntries(placeholders(panelsEn)),
  );
});

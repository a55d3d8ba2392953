import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPosition, newGame, parsePosition } from '../../src';
import { position } from '../positions';
import { expectWholePack } from '../rules/random-play';
import { damaged } from './damaged';

const LATE = `1: [4S 9S] KS QS
2: JS TS 9S 8S 7S 6S
3:
4: 5S
5: 4S 3S
6: 2S
7: AS
8: KS
9:
10:
stock: QS JS TS 8S 7S 6S 5S 3S 2S AS
done: S S S S S S
`;
const FRESH = formatPosition(newGame({ suits: 4, deal: 1 }));
const SYMBOLS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };

test.each<[string, (text: string) => string]>([
  ['as written', (text) => text],
  ['lower case', (text) => text.toLowerCase()],
  ['upper case', (text) => text.toUpperCase()],
  ['10 for T', (text) => text.replaceAll('T', '10')],
  ['suit symbols', (text) => text.replace(/[SHDC]/g, (suit) => SYMBOLS[suit]!)],
  ['suit emoji', (text) => text.replace(/[SHDC]/g, (suit) => `${SYMBOLS[suit]}\uFE0F`)],
  ['commas', (text) => text.replaceAll(' ', ', ')],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['blank lines and indentation', (text) => text.replaceAll('\n', '\n\n  ')],
  ['comments', (text) => text.replaceAll('\n', ' # 1: KS\n# note\n')],
  ['a title', (text) => `Ván khó: can you win?\n${text}`],
  ['a Markdown code fence', (text) => '```\n' + text + '```'],
  ['empty lines left out', (text) => text.replace(/^\w+:\n/gm, '')],
  ['lines in another order', (text) => text.split('\n').reverse().join('\n')],
])('reads %s', (_, retype) => {
  for (const text of [LATE, FRESH]) expect(formatPosition(position(retype(text)))).toBe(text);
});

test.each([1, 2, 4] as const)('the level %i follows from the cards', (suits) => {
  const parsed = position(formatPosition(newGame({ suits, deal: 9 })));
  expect(parsed).toMatchObject({ suits, deal: null, moves: 0 });
});

test.each([
  [{ code: 'no-position' }, ''],
  [{ code: 'no-position' }, null],
  [{ code: 'too-large' }, LATE.padEnd(20_001)],
  [{ code: 'bad-line', line: 10 }, LATE.replace('10:', '11:')],
  [{ code: 'repeated-line', line: 9 }, LATE.replace('9:', '8:')],
  [{ code: 'bad-card', line: 4, card: '1S' }, LATE.replace('4: 5S', '4: 1S')],
  [{ code: 'bad-suit', line: 12, card: 'X' }, LATE.replace('done: S', 'done: X')],
  [{ code: 'bad-brackets', line: 1 }, LATE.replace(']', '')],
  [{ code: 'bad-brackets', line: 5 }, LATE.replace('4S 3S', '4S [3S]')],
  [{ code: 'too-many-face-down', line: 2 }, LATE.replace(/^2: (.*)/m, '2: [$1] 5S')],
  [{ code: 'ends-face-down', line: 4 }, LATE.replace('4: 5S', '4: [5S]')],
  [{ code: 'ends-in-finished-run', line: 1 }, '1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS'],
  [{ code: 'bad-stock', line: 11 }, LATE.replace('stock: QS', 'stock:')],
  [{ code: 'bad-stock', line: 1 }, `stock: ${'AS '.repeat(60)}`],
  [{ code: 'extra-card', card: '5H' }, LATE.replace('4: 5S', '4: 5H')],
  [{ code: 'missing-card', card: '5S' }, LATE.replace('4: 5S', '4:')],
])('refuses with %o', (error, text) => {
  expect(parsePosition(text as string)).toMatchObject({ ok: false, error });
});

test.each([LATE, FRESH])('damaged, it is read only as a whole pack (%#)', (original) => {
  const accepted = new Set<boolean>();
  const property = fc.property(damaged(original), (text) => {
    const parsed = parsePosition(text);
    accepted.add(parsed.ok);
    if (!parsed.ok) return void expect(parsed.error.code).toMatch(/^[a-z-]+$/);
    expectWholePack(parsed.value);
    expect(position(formatPosition(parsed.value))).toEqual(parsed.value);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
  expect(accepted.size).toBe(2);
});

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
  ['a code fence with no line of its own', (text) => '```' + text.trim() + '```'],
  ['quotation marks', (text) => `“${text.trim()}”`],
  ['words before the first label', (text) => `Try this: ${text}`],
  ['a chat’s time and name before it', (text) => `[27/12, 10:15] Lan: ván #3: ${text}`],
  ['a time above and below', (text) => `10:15 AM\n${text}9:05`],
  ['a title with a label in it', (text) => `Puzzle 1: KS\n${text}`],
  ['a title with the label of an empty column', (text) => `Puzzle 3: as hard as it gets\n${text}`],
  ['a title with suits in it', (text) => `♠ Spider ♠\nSuits: S H\nAs promised\n${text}`],
  ['quoted lines', (text) => `Lan wrote:\n${text.replace(/^/gm, '> ')}`],
  ['lines quoted twice', (text) => `Try: ${text}`.replace(/^/gm, '>> ')],
  ['words after it', (text) => `${text}Thanks ♥\n\nIs 5S onto 6S right? :D\nDone!`],
  ['empty lines left out', (text) => text.replace(/^\w+:\n/gm, '')],
  ['lines in another order', (text) => text.split('\n').reverse().join('\n')],
])('reads %s', (_, retype) => {
  for (const text of [LATE, FRESH]) expect(formatPosition(position(retype(text)))).toBe(text);
});

test.each([1, 2, 4] as const)('the level %i follows from the cards', (suits) => {
  const parsed = position(formatPosition(newGame({ suits, deal: 9 })));
  expect(parsed).toMatchObject({ suits, deal: null, moves: 0 });
});

const inSuits = (text: string, [spades, hearts]: string) =>
  text.replace(/[SH]/g, (suit) => (suit === 'S' ? spades! : hearts!));

test.each(['C', 'H', 'D'])('one suit written in %s is the same game', (suit) => {
  for (const text of [LATE, formatPosition(newGame({ suits: 1, deal: 9 }))]) {
    expect(position(inSuits(text, suit))).toEqual(position(text));
  }
});

test.each(['CH', 'CD', 'SD', 'SC', 'DH'])('two suits written in %s are the same game', (suits) => {
  for (const text of [
    formatPosition(newGame({ suits: 2, deal: 9 })),
    LATE.replace('S S S S S S', 'H S H H S H'),
  ]) {
    expect(position(inSuits(text, suits))).toEqual(position(text));
  }
});

test.each([
  [{ code: 'no-position' }, ''],
  [{ code: 'no-position' }, null],
  [{ code: 'too-large' }, LATE.padEnd(20_001)],
  [{ code: 'bad-line', line: 10 }, LATE.replace('10:', '11:')],
  [{ code: 'bad-line', line: 1 }, LATE.replace('1:', '11:')],
  [{ code: 'bad-line', line: 1 }, LATE.replace('1:', '')],
  [{ code: 'bad-line', line: 1 }, LATE.replace('1:', '1.')],
  [{ code: 'bad-line', line: 13 }, `${LATE}11:`],
  [{ code: 'bad-line', line: 14 }, `${LATE}Thanks!\n5S 4S`],
  [{ code: 'bad-line', line: 12 }, LATE.replace('done:', 'dnoe:')],
  [{ code: 'bad-line', line: 12 }, LATE.replace('done:', 'done')],
  [{ code: 'bad-line', line: 12 }, LATE.replace('3S 2S AS\ndone: S S S S S S', '\n3S 2S AS')],
  [{ code: 'bad-line', line: 3 }, LATE.replace('3:', 'and then\n3:')],
  [{ code: 'bad-card', line: 1, card: 'KX' }, `Try this: ${LATE.replace('KS', 'KX')}`],
  [{ code: 'missing-card', card: '5C' }, inSuits(LATE.replace('4: 5S', '4:'), 'C')],
  [{ code: 'extra-card', card: '5S' }, inSuits(LATE, 'C').replace('4: 5C', '4: 5S')],
  [{ code: 'extra-card', card: 'AD' }, LATE.replace('S S S S S S', 'S S H H H D')],
  [{ code: 'repeated-line', line: 13 }, LATE + LATE],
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

test.each(['1: ', '> ', ' ', '#1', 'a', '9', 'AS '])('a long line of "%s" is quick', (part) => {
  const started = performance.now();
  const text = `Try ${part.repeat(19_000 / part.length)}\n2: KS`;
  expect(parsePosition(text).ok).toBe(false);
  expect(performance.now() - started).toBeLessThan(200);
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

import { RANK_LETTERS, type Identity, type Suit } from '../rules/card';
import { withLatinDigits } from './digits';
import { failure, type Result } from './result';

export interface PositionLine {
  /** Its place in the text, from 1. */
  line: number;
  words: string[];
}

export const MAX_POSITION_LENGTH = 20_000;
export const tooLong = (): Result<never> =>
  failure('too-large', `A position has at most ${MAX_POSITION_LENGTH} characters`);

/** Two digits after the colon make a time of day, such as a chat puts above a message. */
export const LABEL = /^(10|[1-9]|STOCK|DONE)\s*:(?!\d\d\b)/;
const SUIT_SYMBOLS = '♠♥♦♣♤♡♢♧';
const SUIT_LETTERS = 'SHDC';

export function plainLetters(line: string): string {
  return withLatinDigits(line)
    .split('#', 1)[0]!
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[♠-♧]/g, (symbol) => SUIT_LETTERS[SUIT_SYMBOLS.indexOf(symbol) % 4]!)
    .trim()
    .toUpperCase();
}

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);
export const wordsOf = (text: string): string[] => text.match(/[[\]]|[^\s,;[\]]+/g) ?? [];

export function badLine(line: number): Result<never> {
  return failure('bad-line', `Line ${line} must start with 1: to 10:, stock: or done:`, { line });
}

/** Splits position text into its labelled lines: `1` to `10`, `STOCK` and `DONE`. */
export function readLines(text: string): Result<Map<string, PositionLine>> {
  const lines = new Map<string, PositionLine>();
  for (const [index, raw] of splitLines(text).entries()) {
    const line = index + 1;
    const content = plainLetters(raw);
    const [prefix, label] = LABEL.exec(content) ?? [];
    if (!prefix || !label) {
      // Whatever stands above the first labelled line is a title. Backticks are a code fence.
      if (lines.size === 0 || !/[^\s,;`]/.test(content)) continue;
      return badLine(line);
    }
    if (lines.has(label)) {
      return failure('repeated-line', `Line ${line} repeats "${label.toLowerCase()}:"`, { line });
    }
    lines.set(label, { line, words: wordsOf(content.slice(prefix.length)) });
  }
  if (lines.size > 0) return { ok: true, value: lines };
  return failure('no-position', 'No line starts with 1: to 10:, stock: or done:');
}

export function readSuit(word: string): Suit | null {
  return /^[SHDC]$/.test(word) ? (word as Suit) : null;
}

export function readCard(word: string): Identity | null {
  const face = word.replace(/^10/, 'T');
  const rank = RANK_LETTERS.indexOf(face[0]!) + 1;
  const suit = readSuit(face.slice(1));
  return rank > 0 && suit ? { rank, suit } : null;
}

export function readEach<T>(
  { line, words }: PositionLine,
  read: (word: string) => T | null,
  what: 'card' | 'suit',
): Result<T[]> {
  const values: T[] = [];
  for (const word of words) {
    const value = read(word);
    if (value === null) {
      const card = word.slice(0, 12);
      return failure(`bad-${what}`, `Line ${line}: "${card}" is not a ${what}`, { line, card });
    }
    values.push(value);
  }
  return { ok: true, value: values };
}

function badBrackets(line: number): Result<never> {
  const cause = 'face-down cards go first, in one pair of brackets';
  return failure('bad-brackets', `Line ${line}: ${cause}`, { line });
}

/** The cards of a column's line, of which the first `down` stood in brackets. */
export function readPile<T>(
  { line, words }: PositionLine,
  read: (word: string) => T | null,
): Result<{ cards: T[]; down: number }> {
  const close = words[0] === '[' ? words.indexOf(']') : -1;
  const faces = close < 0 ? words : [...words.slice(1, close), ...words.slice(close + 1)];
  if (faces.includes('[') || faces.includes(']')) return badBrackets(line);
  const cards = readEach({ line, words: faces }, read, 'card');
  return cards.ok
    ? { ok: true, value: { cards: cards.value, down: Math.max(0, close - 1) } }
    : cards;
}

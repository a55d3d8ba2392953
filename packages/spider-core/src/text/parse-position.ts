import {
  aceToKing,
  faceOf,
  LEVELS,
  packOf,
  type Face,
  type Identity,
  type Suit,
  type Suits,
} from '../rules/card';
import { gameFrom, type Game } from '../rules/game';
import { COLUMNS, endsInFinishedRun, MAX_DEALS, setTable, type Column } from '../rules/table';
import { readCard, readLines, readSuit, type PositionLine } from './position-lines';
import { failure, type Result } from './result';

/** For each face that is not there as often as the level needs: how many too many. */
function surplus(cards: readonly Identity[], suits: Suits): [Face, number][] {
  const counts = new Map<Face, number>();
  const add = (card: Identity, amount: number): unknown =>
    counts.set(faceOf(card), (counts.get(faceOf(card)) ?? 0) + amount);
  for (const card of cards) add(card, 1);
  for (const card of packOf(suits)) add(card, -1);
  return [...counts].filter(([, extra]) => extra !== 0);
}

/** The level whose pack these cards are. Otherwise the fault against the nearest pack. */
function levelOfPack(cards: readonly Identity[]): Result<Suits> {
  const { suits, faults } = LEVELS.map((level) => {
    const faults = surplus(cards, level);
    const distance = faults.reduce((sum, [, extra]) => sum + Math.abs(extra), 0);
    return { suits: level, faults, distance };
  }).sort((a, b) => a.distance - b.distance)[0]!;

  // A card too many is likely the typing slip, so it is named before a missing one.
  faults.sort(([, a], [, b]) => b - a);
  if (!faults[0]) return { ok: true, value: suits };
  const [card, extra] = faults[0];
  const details = faults
    .slice(0, 4)
    .map(([face, count]) => `${Math.abs(count)} too ${count > 0 ? 'many' : 'few'} of ${face}`);
  const code = extra > 0 ? 'extra-card' : 'missing-card';
  return failure(code, `Not a ${suits}-suit pack: ${details.join(', ')}`, { card });
}

export const MAX_POSITION_LENGTH = 20_000;
const MAX_FACE_DOWN = 5;
const LEFT_OUT: PositionLine = { line: 0, words: [] };

function readEach<T>(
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

function readColumn({ line, words }: PositionLine): Result<Column<Identity>> {
  const refuse = (code: string, cause: string): Result<never> =>
    failure(code, `Line ${line}: ${cause}`, { line });

  const close = words[0] === '[' ? words.indexOf(']') : -1;
  const faces = close < 0 ? words : [...words.slice(1, close), ...words.slice(close + 1)];
  if (faces.includes('[') || faces.includes(']')) {
    return refuse('bad-brackets', 'face-down cards go first, in one pair of brackets');
  }
  const cards = readEach({ line, words: faces }, readCard, 'card');
  if (!cards.ok) return cards;

  const column = { cards: cards.value, down: Math.max(0, close - 1) };
  if (column.down > MAX_FACE_DOWN) {
    return refuse('too-many-face-down', 'a column has at most five face-down cards');
  }
  if (column.down > 0 && column.down === column.cards.length) {
    return refuse('ends-face-down', 'a column cannot end face down');
  }
  if (endsInFinishedRun(column)) {
    return refuse('ends-in-finished-run', 'a finished run belongs under done:');
  }
  return { ok: true, value: column };
}

function readStock(source: PositionLine): Result<Identity[]> {
  const stock = readEach(source, readCard, 'card');
  const { line, words } = source;
  if (!stock.ok || (words.length % COLUMNS === 0 && words.length <= MAX_DEALS * COLUMNS)) {
    return stock;
  }
  const cause = `the stock has ${words.length} cards, not up to five deals of ten`;
  return failure('bad-stock', `Line ${line}: ${cause}`, { line });
}

/** Reads position text, as `formatPosition` writes it or as people type it. Never throws. */
export function parsePosition(text: string): Result<Game> {
  if (typeof text !== 'string') return failure('no-position', 'A position must be text');
  if (text.length > MAX_POSITION_LENGTH) {
    return failure('too-large', `A position has at most ${MAX_POSITION_LENGTH} characters`);
  }
  const lines = readLines(text);
  if (!lines.ok) return lines;
  const labelled = (label: string): PositionLine => lines.value.get(label) ?? LEFT_OUT;

  const columns: Column<Identity>[] = [];
  for (let number = 1; number <= COLUMNS; number++) {
    const column = readColumn(labelled(String(number)));
    if (!column.ok) return column;
    columns.push(column.value);
  }
  const stock = readStock(labelled('STOCK'));
  if (!stock.ok) return stock;
  const done = readEach<Suit>(labelled('DONE'), readSuit, 'suit');
  if (!done.ok) return done;

  const level = levelOfPack([
    ...columns.flatMap(({ cards }) => cards),
    ...stock.value,
    ...done.value.flatMap(aceToKing),
  ]);
  if (!level.ok) return level;
  return {
    ok: true,
    value: gameFrom(level.value, null, setTable(columns, stock.value, done.value)),
  };
}

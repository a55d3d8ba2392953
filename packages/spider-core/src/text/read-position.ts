import { aceToKing, type Identity, type Suit } from '../rules/card';
import { gameFrom, type Game } from '../rules/game';
import { COLUMNS, endsInFinishedRun, MAX_DEALS, setTable, type Column } from '../rules/table';
import { readPack, type WrittenSuits } from './pack';
import {
  readCard,
  readEach,
  readLines,
  readPile,
  readSuit,
  type PositionLine,
} from './position-lines';
import { failure, type Result } from './result';

const MAX_FACE_DOWN = 5;
const LEFT_OUT: PositionLine = { line: 0, words: [] };

function readColumn(source: PositionLine): Result<Column<Identity>> {
  const pile = readPile(source, readCard);
  if (!pile.ok) return pile;
  const { line } = source;
  const refuse = (code: string, cause: string): Result<never> =>
    failure(code, `Line ${line}: ${cause}`, { line });

  const column = pile.value;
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

/** Reads bare position text. Without `writtenSuits` it takes only the level's own suits. */
export function readPosition(text: string, writtenSuits?: WrittenSuits): Result<Game> {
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

  const cards = [
    ...columns.flatMap((column) => column.cards),
    ...stock.value,
    ...done.value.flatMap(aceToKing),
  ];
  const pack = readPack(cards, writtenSuits);
  if (!pack.ok) return pack;

  const { suits, ownSuit } = pack.value;
  const ownCard = ({ rank, suit }: Identity): Identity => ({ rank, suit: ownSuit(suit) });
  const table = setTable(
    columns.map((column) => ({ ...column, cards: column.cards.map(ownCard) })),
    stock.value.map(ownCard),
    done.value.map(ownSuit),
  );
  return { ok: true, value: gameFrom(suits, null, table) };
}

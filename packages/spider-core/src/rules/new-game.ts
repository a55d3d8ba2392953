import { isLevel, packOf, type Identity, type Suits } from './card';
import { gameFrom, type Game } from './game';
import { COLUMNS, setTable } from './table';

export const MAX_DEAL = 2_147_483_647;

/** Which pile becomes each column: the four tall piles come first. */
const PILE_OF_COLUMN = [0, 3, 6, 9, 1, 2, 4, 5, 7, 8];
const TALL_PILES = PILE_OF_COLUMN.slice(0, 4);
const ALL_PILES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const ROWS = [ALL_PILES, ALL_PILES, ALL_PILES, ALL_PILES, TALL_PILES, ALL_PILES];

export function isDealNumber(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_DEAL;
}

// A deal number means the same cards for ever: never change this shuffle or the dealing below.
function shuffled(suits: Suits, deal: number): Identity[] {
  const deck = packOf(suits);
  let seed = deal;
  for (let i = deck.length - 1; i > 0; i--) {
    seed = (Math.imul(214013, seed) + 2531011) & 0x7fffffff;
    const j = (seed >> 16) % (i + 1);
    [deck[i], deck[j]] = [deck[j]!, deck[i]!];
  }
  return deck;
}

/** Lays out a numbered deal. Throws a RangeError for a bad level or number. */
export function newGame(options: { suits: Suits; deal: number }): Game {
  const { suits, deal } = { ...options };
  if (!isLevel(suits)) throw new RangeError(`suits must be 1, 2 or 4, not ${String(suits)}`);
  if (!isDealNumber(deal)) {
    throw new RangeError(`deal must be a whole number from 1 to ${MAX_DEAL}, not ${String(deal)}`);
  }

  const deck = shuffled(suits, deal);
  const piles = ALL_PILES.map((): Identity[] => []);
  for (const pile of ROWS.flat()) piles[pile]!.push(deck.pop()!);
  const columns = PILE_OF_COLUMN.map((pile) => ({
    cards: piles[pile]!,
    down: piles[pile]!.length - 1,
  }));

  const stock: Identity[] = [];
  while (deck.length > 0) {
    const row = deck.splice(-COLUMNS).reverse();
    stock.push(...PILE_OF_COLUMN.map((pile) => row[pile]!));
  }
  return gameFrom(suits, deal, setTable(columns, stock, []));
}

import { isLevel, type Card, type Suits } from './card';
import { historyLength } from './history';
import { freeze } from './immutable';
import { COLUMNS, type Table } from './table';

/** A game with its history: immutable plain data. Its inside is private, so read it with `view`. */
export interface Game {
  readonly kind: 'spider-game';
  /** @internal */
  readonly suits: Suits;
  /** @internal Null for a game from position text. */
  readonly deal: number | null;
  /** @internal */
  readonly start: Table;
  /** @internal */
  readonly table: Table;
  /** @internal Every step, undone ones included; see history.ts. */
  readonly history: string;
  /** @internal How many steps of the history are on the table. */
  readonly cursor: number;
  /** @internal */
  readonly moves: number;
}

/** Whether a value from outside, such as a prop, has every part of a game. */
export function isGame(value: unknown): value is Game {
  const game = value as Game;
  const hasCards = (cards: readonly Card[]): boolean =>
    cards.every(({ id, rank, suit }) => id >= 0 && rank >= 1 && /^[SHDC]$/.test(suit));
  const isTable = ({ columns, stock, done, events }: Table): boolean =>
    columns.length === COLUMNS &&
    columns.every(({ cards, down }) => hasCards(cards) && down <= cards.length) &&
    [stock, ...done].every(hasCards) &&
    events.every(({ kind, column, step }) => kind && column >= 0 && step >= 0);
  try {
    return (
      game.kind === 'spider-game' &&
      isLevel(game.suits) &&
      (game.deal === null || game.deal >= 1) &&
      game.cursor <= historyLength(game.history) &&
      game.moves >= game.cursor &&
      isTable(game.start) &&
      isTable(game.table)
    );
  } catch {
    // A missing part throws when it is read.
    return false;
  }
}

export function gameFrom(suits: Suits, deal: number | null, start: Table): Game {
  return freeze<Game>(
    { kind: 'spider-game', suits, deal, start, table: start, history: '', cursor: 0, moves: 0 },
    true,
  );
}

/** The same cards as they were first laid out, with no history. */
export function restarted(game: Game): Game {
  return gameFrom(game.suits, game.deal, game.start);
}

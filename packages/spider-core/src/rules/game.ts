import type { Suits } from './card';
import { freeze } from './immutable';
import type { Table } from './table';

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

export function gameFrom(suits: Suits, deal: number | null, start: Table): Game {
  return freeze<Game>(
    { kind: 'spider-game', suits, deal, start, table: start, history: '', cursor: 0, moves: 0 },
    true,
  );
}

/** The same cards as they were first laid out, with no history. */
export function restarted({ suits, deal, start }: Game): Game {
  return gameFrom(suits, deal, start);
}

import { parsePosition, type Game } from '@spider-solitaire/core';
import { solve } from '@spider-solitaire/core/solver';

export * from '@spider-solitaire/core';
export { solve };

export function position(text: string): Game {
  const parsed = parsePosition(text);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

export const move = (from: number, to: number, count = 1) =>
  ({ type: 'move', from, to, count }) as const;

/** The Ace in column 2 wins. */
export const ONE_FROM_WIN = position(`
  1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
  2: AS
  done: S S S S S S S`);

/** The three cards of column 2 finish the run in column 1. */
export const ONE_FROM_FLY_OFF = position(`
  1: [9S] KS QS JS TS 9S 8S 7S 6S 5S 4S
  2: [7S] 3S 2S AS
  3: [TS 3S 8S 6S QS] KS
  4: [4S 2S AS JS] 5S
  done: S S S S S S`);

/** Two suits, three deals left, column 10 empty. The 7♥ fits columns 2 and 3, the second in its suit. */
export const CHOICES = position(`
  1: [2S 3H] 7H
  2: [4S] 8S
  3: [5H] 9H 8H
  4: [6S] QS JS TS
  5: [AS] KH
  6: [2H] 9S 4H
  7: KS
  8: 6H
  9: QH KH AH
  stock: 3S 5S 7S TH JH QH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH
  done: S S H H`);

/** Column 1 holds 30 cards. */
export const LONG_COLUMN = position(`
  1: [2H 5H 9H JH 3H] KS QS JS TS 9S 8S 7H 6H 5H 4H KH QH 9S 8S 7S 6S 5S 4S 2S 8H 7S 6S 5S 4S 3S
  2: [AS AH] 7H
  3: [TS] 8H
  4: [JS QS] KS
  5: [AS 2S] 3S
  6: [AH 2H] 4H
  7: [3H] 6H
  8: 9H
  9: [TH JH] QH
  10: [TH] KH
  done: S S H H`);

/** The same winning line every time. */
export function winningLine(game: Game) {
  const solution = solve(game, { maxNodes: 20_000_000 });
  if (solution.verdict !== 'winnable') throw new Error(`The game is ${solution.verdict}`);
  return solution.actions;
}

const NO_PARENTS = `
  1: [2S 4S 6S] KS
  2: [8S TS] KS
  3: [QS 2S] JS
  4: [4S 6S] JS
  5: [8S TS] 9S
  6: [QS 3S] 9S
  7: [3S] 7S
  done: S S S S S S`;

export const DEAD_END = position(`${NO_PARENTS}\n8: 7S\n9: 5S\n10: 5S AS AS`);

/** Winnable, but not after the wrong card takes the empty column. */
export const TRAP = position(`${NO_PARENTS}\n8: 5S 7S\n9: [5S AS] AS`);

import type { Game } from '../../src';

// Shares no code with the searches. A column is a string: a letter for each card, where the next
// letter is the next rank in that suit, and a bar after the face-down cards.

const letter = ({ rank, suit }: { rank: number; suit: string }) =>
  String.fromCharCode(256 + 32 * 'SHDC'.indexOf(suit) + rank);
const rankAt = (column: string, at: number) => column.charCodeAt(at) % 32;

function runOf(column: string): number {
  let at = column.length - 1;
  if (column[at] === '|') return 0;
  while (column.charCodeAt(at - 1) === column.charCodeAt(at) + 1) at--;
  return column.length - at;
}

function settled(column: string): string {
  if (runOf(column) === 13) return settled(column.slice(0, -13));
  return column.length > 1 && column.endsWith('|')
    ? `${column.slice(0, -2)}|${column.at(-2)}`
    : column;
}

function* successors([stock, ...columns]: string[]): Generator<string[]> {
  if (stock && (!columns.includes('|') || columns.join('').length < 20)) {
    yield [stock.slice(10), ...columns.map((column, index) => settled(column + stock[index]))];
  }
  for (const [from, source] of columns.entries()) {
    for (let count = runOf(source); count > 0; count--) {
      const parent = rankAt(source, source.length - count) + 1;
      for (const [to, target] of columns.entries()) {
        if (to === from || (target !== '|' && rankAt(target, target.length - 1) !== parent))
          continue;
        const next = [...columns];
        next[from] = settled(source.slice(0, -count));
        next[to] = settled(target + source.slice(-count));
        yield [stock!, ...next];
      }
    }
  }
}

/** The positions that can be reached, as their stock and columns, until there are over `limit`. */
export function nearest({ table }: Game, limit: number): string[][] {
  const start = [
    table.stock.map(letter).join(''),
    ...table.columns.map(({ cards, down }) => {
      const letters = cards.map(letter).join('');
      return `${letters.slice(0, down)}|${letters.slice(down)}`;
    }),
  ];
  const found = new Map([[start.join(), start]]);
  for (const state of found.values()) {
    for (const next of successors(state)) found.set(next.join(), next);
    if (found.size > limit) break;
  }
  return [...found.values()];
}

/** All of them, or null if there are over `limit`. */
export function reachable(game: Game, limit: number): string[][] | null {
  const states = nearest(game, limit);
  return states.length > limit ? null : states;
}

export const isCleared = (state: string[]) => state.join('') === '|'.repeat(10);

/** Changes exactly when a card turns over or a run leaves, as long as nothing is dealt. */
export const progressOf = ([, ...columns]: string[]) =>
  `${columns.join('').length} ${columns.map((column) => column.indexOf('|'))}`;

import type { Move } from './action';
import type { Card } from './card';
import type { Game } from './game';
import { whyNot } from './refusal';
import { endsInFinishedRun, type Column } from './table';

/** The column in which each card of the run lies, and how they came to. */
interface Arrangement {
  places: number[];
  cause?: { before: Arrangement; move: Move };
}

/** A card that turns over on the way is not used, since the player cannot count on it. */
function accepts({ cards, down }: Column, card: Card): boolean {
  return cards.length === 0 || (down < cards.length && cards.at(-1)!.rank === card.rank + 1);
}

function movesTo({ cause }: Arrangement): Move[] {
  return cause ? [...movesTo(cause.before), cause.move] : [];
}

/** A search of the run's arrangements, nearest first. `bases` is the table without its cards. */
function shortestRoute(bases: Column[], run: Card[], start: number, goal: number): Move[] | null {
  const rests = run.map((card) => [...bases.keys()].filter((at) => accepts(bases[at]!, card)));
  // A key has a digit in base 12 for each card: its column, 11 if it lies on the card before it,
  // or 10 for a spare empty column, since one of those is as good as another.
  const names = bases.map(({ cards }, column) =>
    cards.length > 0 || column === goal ? column : 10,
  );
  const keyOf = (places: number[]): number =>
    places.reduce((key, at, index) => 12 * key + (at === places[index - 1] ? 11 : names[at]!), 0);
  const finishesRun = (places: number[], column: number): boolean => {
    const { cards, down } = bases[column]!;
    const laid = run.filter((_, index) => places[index] === column);
    return endsInFinishedRun({ cards: [...cards, ...laid], down });
  };

  const queue: Arrangement[] = [{ places: run.map(() => start) }];
  const seen = new Set([keyOf(queue[0]!.places)]);
  for (const before of queue) {
    if (before.places.every((place) => place === goal)) return movesTo(before);
    for (const [first, from] of before.places.entries()) {
      const end = before.places.lastIndexOf(from) + 1;
      if (run.slice(first, end).some(({ suit }) => suit !== run[first]!.suit)) continue;
      const free = rests[first]!.filter((column) => !before.places.includes(column));
      for (const to of first > 0 ? [before.places[first - 1]!, ...free] : free) {
        const places = [...before.places].fill(to, first, end);
        const key = keyOf(places);
        if (seen.has(key) || (run[end - 1]!.rank === 1 && finishesRun(places, to))) continue;
        seen.add(key);
        queue.push({
          places,
          cause: { before, move: { type: 'move', from, to, count: end - first } },
        });
      }
    }
  }
  return null;
}

/**
 * The fewest legal moves that carry the last `count` cards of a column, which descend in any suits,
 * to another column. Only those cards move, by way of empty columns and free cards. Null if there
 * is no such way.
 */
export function routeOf(
  game: Game,
  move: { from: number; to: number; count: number },
): Move[] | null {
  const { from, to, count } = move;
  const direct: Move = { type: 'move', from, to, count };
  const refusal = whyNot(game, direct);
  if (refusal !== 'broken-run') return refusal ? null : [direct];

  const bases = [...game.table.columns];
  const { cards, down } = bases[from]!;
  bases[from] = { cards: cards.slice(0, -count), down };
  const run = cards.slice(-count);
  const descends = run.every(({ rank }, index) => rank === run[0]!.rank - index);
  return descends && accepts(bases[to]!, run[0]!) ? shortestRoute(bases, run, from, to) : null;
}

import type { Move } from '../src/rules/action';
import type { Suits } from '../src/rules/card';
import type { Game } from '../src/rules/game';
import { movableCount, movesOf } from '../src/rules/moves';
import { newGame } from '../src/rules/new-game';
import { reduce } from '../src/rules/reduce';
import { seeded } from '../src/search/numbers';

const NOISE = 2;

/** Above 0 for a move of a whole run that improves its link, or uncovers a card. */
function appeal({ table: { columns } }: Game, { from, to, count }: Move): number {
  const { cards, down } = columns[from]!;
  const head = cards.at(-count)!;
  const left = cards.length - count;
  const link = (parent = head): number =>
    parent.rank !== head.rank + 1 ? 0 : parent.suit === head.suit ? 3 : 1;
  const target = columns[to]!.cards.at(-1);
  if (!target && left === 0) return 0;
  const gain = (target ? link(target) : 0.5) - (left > down ? link(cards[left - 1]) : 0);
  return left === down ? gain + 1 : gain;
}

function casualMove(game: Game, random: () => number): Move | undefined {
  return game.table.columns
    .flatMap((_, from) => movesOf(game, from, movableCount(game, from)))
    .filter((move) => appeal(game, move) > 0)
    .map((move) => ({ move, liking: appeal(game, move) + NOISE * random() }))
    .sort((a, b) => b.liking - a.liking)[0]?.move;
}

/** Any move into an empty column that leaves no other one empty. */
function fillingMove(game: Game): Move | undefined {
  const { columns } = game.table;
  const to = columns.findIndex(({ cards }) => cards.length === 0);
  const from = columns.findIndex(({ cards }) => cards.length > 1);
  return to < 0 || from < 0 ? undefined : { type: 'move', from, to, count: 1 };
}

/** The game after each step of a player who looks one move ahead and deals when no move appeals. */
export function* casualPlay(game: Game, random: () => number): Generator<Game> {
  for (;;) {
    for (let move; (move = casualMove(game, random));) yield (game = reduce(game, move));
    if (game.table.stock.length === 0) return;
    for (let move; (move = fillingMove(game));) yield (game = reduce(game, move));
    yield (game = reduce(game, { type: 'deal' }));
  }
}

export function casualGame(suits: Suits, deal: number): Game {
  return [...casualPlay(newGame({ suits, deal }), seeded(deal))].at(-1)!;
}

/** That player's game just after each deal, where people ask whether they can still win. */
export function casualPositions(suits: Suits, deal: number): Game[] {
  const games = [newGame({ suits, deal })];
  games.push(...casualPlay(games[0]!, seeded(deal)));
  return games.filter(
    ({ table }, step) => step > 0 && table.stock.length < games[step - 1]!.table.stock.length,
  );
}

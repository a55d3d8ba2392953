// The benchmark's engines for `winChance` and `review`. Each gives the result of one deal.
import {
  gameAt,
  puzzlesOf,
  reduce,
  review,
  status,
  winChance,
  type Game,
  type Mistake,
  type Step,
  type Suits,
} from '../src';
import { gameFrom } from '../src/rules/game';
import { seeded } from '../src/search/numbers';
import { casualGame } from './casual-player';
import { followHints } from './recorded-games';
import type { Forecast, Reviewed, Tried } from './report-coach';
import { sum } from './statistics';
import { gameOf, recordedGames, trialsOf } from './recorded-trials';

export function forecasts(folder: string, suits: Suits, deal: number): Forecast[] {
  return recordedGames(folder, suits, deal)
    .flatMap(trialsOf)
    .map(({ game, ...trial }) => ({ ...trial, chance: winChance(game) }));
}

export function reviewed(folder: string, suits: Suits, deal: number): Reviewed {
  const records = recordedGames(folder, suits, deal);
  const flagged = records.flatMap((it) =>
    review(gameOf(it)).mistakes.filter(({ step }) => step >= it.takeover),
  );
  return { flaggedHints: flagged.length, hintedPuzzles: puzzlesOf(gameOf(records[0]!)).length };
}

/** The same table to the player's eye, with the unseen cards in another order. */
export function reshuffled({ suits, table }: Game, random: () => number): Game {
  const pool = [
    ...table.columns.flatMap(({ cards, down }) => cards.slice(0, down)),
    ...table.stock,
  ];
  const draw = (): (typeof pool)[number] => pool.splice(Math.floor(random() * pool.length), 1)[0]!;
  const columns = table.columns.map(({ cards, down }) => ({
    cards: cards.map((card, index) => (index < down ? draw() : card)),
    down,
  }));
  return gameFrom(suits, null, {
    columns,
    stock: table.stock.map(draw),
    done: table.done,
    events: [],
  });
}

/** Both lines meet the same futures, until one has won this many more or the futures run out. */
const CLEAR_LEAD = 3;

function tried(game: Game, mistake: Mistake, mostFutures: number, random: () => number): Tried {
  const { step, loss, reason, better, played } = mistake;
  const wins = (future: Game, line: Step[]): number =>
    +(status(followHints(line.reduce(reduce, future))) === 'won');
  const leads: number[] = [];
  while (leads.length < mostFutures && Math.abs(sum(leads)) < CLEAR_LEAD) {
    const future = reshuffled(gameAt(game, step), random);
    leads.push(wins(future, better) - wins(future, played));
  }
  return { loss, reason, leads };
}

/** Plays out both lines of one mistake, picked at random, of the casual player's game. */
export function triedMistakes(suits: Suits, deal: number, futures: number): Tried[] {
  const random = seeded(deal);
  const game = casualGame(suits, deal);
  const { mistakes } = review(game);
  const mistake = mistakes[Math.floor(random() * mistakes.length)];
  return mistake ? [tried(game, mistake, futures, random)] : [];
}

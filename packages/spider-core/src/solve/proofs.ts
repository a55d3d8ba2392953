// The solver's one memory. Every answer goes through it, so two answers cannot disagree.
import { isProvedWinnable } from '../deals/winnable';
import type { Step } from '../rules/action';
import type { Card } from '../rules/card';
import type { Game } from '../rules/game';
import { editableCopy, playStep } from '../rules/steps';
import { isWon, type Table } from '../rules/table';
import { gameAt, stepsOf } from '../rules/timeline';
import { cardCode } from '../search/codes';
import type { Bounds, Rewind } from './rewind';
import type { Solution } from './solve';

/** It holds every card still in play, so it is the same however the table was reached. */
function keyOf({ columns, stock }: Table): string {
  const text = (cards: readonly Card[]): string => String.fromCharCode(...cards.map(cardCode));
  return [text(stock), ...columns.map(({ cards, down }) => `${down}${text(cards)}`)].join('|');
}

/** The key of the first table, and of the table after each step. */
function keysAlong(start: Table, steps: readonly Step[]): string[] {
  const table = editableCopy(start);
  return [keyOf(table), ...steps.map((step) => (playStep(table, step, 0), keyOf(table)))];
}

export class Proofs {
  /** For each winnable table, a step to one that was known to be winnable before it. */
  private readonly towardsWin = new Map<string, Step>();
  private readonly lost = new Set<string>();

  /** A win from a table is also a win from each table that led to it, and from each on its way. */
  add(game: Game, solution: Solution): void {
    if (solution.verdict === 'unwinnable') this.lost.add(keyOf(game.table));
    if (solution.verdict !== 'winnable') return;
    const steps = [...stepsOf(game), ...solution.actions];
    const keys = keysAlong(game.start, steps);
    for (let step = steps.length - 1; step >= 0; step--) {
      if (!this.towardsWin.has(keys[step]!)) this.towardsWin.set(keys[step]!, steps[step]!);
    }
  }

  addRewind(game: Game, { winnable, lost, actions }: Rewind): void {
    if (actions) this.add(gameAt(game, winnable), { verdict: 'winnable', actions });
    if (lost <= game.cursor) this.add(gameAt(game, lost), { verdict: 'unwinnable' });
  }

  /** The win that is known from the game's table, if there is one. */
  winFrom(game: Game): Step[] | undefined {
    const table = editableCopy(game.table);
    const steps: Step[] = [];
    for (let step; !isWon(table); playStep(table, step, 0)) {
      if (!(step = this.towardsWin.get(keyOf(table)))) return undefined;
      steps.push(step);
    }
    return steps;
  }

  /** The start of a proved deal is winnable too, though its win is still to be found. */
  boundsOf(game: Game): Bounds {
    const keys = keysAlong(game.start, stepsOf(game));
    const start = keyOf(game.start);
    const isProved = game.deal !== null && isProvedWinnable(game.suits, game.deal);
    const lost = keys.findIndex((key) => this.lost.has(key));
    return {
      winnable: keys.findLastIndex(
        (key) => this.towardsWin.has(key) || (isProved && key === start),
      ),
      lost: lost < 0 ? keys.length : lost,
    };
  }
}

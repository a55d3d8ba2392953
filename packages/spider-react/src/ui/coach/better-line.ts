// A better line, laid out to be stepped through. It never shows a card that it would turn or deal.
import { reduce, view, type Game, type Step } from '@spider-solitaire/core';
import { explainPlan, payoffOf, playUnseen, type Place } from '@spider-solitaire/core/internal';
import type { Phrase } from '../../messages/language';
import { tableText } from '../../messages/table';
import { goalWords, moveWords } from './move-words';

export interface BetterLine {
  steps: readonly Step[];
  names: Phrase[];
  /** The table before each step, and the one that the last move leaves. */
  tables: Game[];
  /** What its first few moves are for, and how many they are. */
  firstIdea: { words: Phrase; count: number };
  /** The id of the card that it pays off on. */
  payoff?: number;
}

export function stepName(before: Game, step: Step): Phrase {
  return step.type === 'deal' ? tableText('deal') : moveWords('step', before, step);
}

export function betterLine(start: Game, steps: readonly Step[]): BetterLine {
  const tables = [start];
  for (const step of steps) if (step.type === 'move') tables.push(playUnseen(tables.at(-1)!, step));
  const idea = explainPlan(start, steps, 0);
  return {
    steps,
    tables,
    names: steps.map((step, index) => stepName(tables[index]!, step)),
    firstIdea: { words: goalWords(start, idea), count: idea.steps },
    payoff: payoffOf(start, steps),
  };
}

/** The real game at a place in the line, to play on from. */
export function gameInLine({ steps, tables }: BetterLine, index: number): Game {
  return steps.slice(0, index).reduce(reduce, tables[0]!);
}

/** Undefined once the card has left the table. */
export function placeOfCard(game: Game, id: number | undefined): Place | undefined {
  return view(game)
    .columns.map((cards, column) => ({ column, index: cards.findIndex((card) => card.id === id) }))
    .find(({ index }) => index >= 0);
}

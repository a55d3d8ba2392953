// What a review has found, as one list in the order of play: mistakes, missed goals and luck.
import { gameAt, status, view } from '@spider-solitaire/core';
import type { Game, Mistake, Review, Step } from '@spider-solitaire/core';
import { changeBetween, isPuzzle, stepCount, type Miss } from '@spider-solitaire/core/internal';
import { joined, type Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { cardName, suitName } from '../../messages/table';

/** Missed goals fill the list up to this many decisions. */
const MOST_DECISIONS = 3;

export interface Finding {
  /** It stays the same while the review fills in. */
  id: string;
  kind: 'mistake' | 'miss' | 'luck';
  /** The table to show is the one after this many steps. */
  step: number;
  /** The number of the move that it is about, from 1. */
  move: number;
  lesson: Phrase;
  /** The chance before it, and after it if that is known apart from luck. */
  before: number;
  after?: number;
  /** The last step that it is about. */
  end: number;
  better?: readonly Step[];
  /** Its answer stays hidden, to be solved. */
  puzzle?: Miss;
}

function ofMistake({ chances }: Review, mistake: Mistake): Finding {
  const { step, loss, reason, face, suit, better, played } = mistake;
  const before = chances[step]!.chance;
  const names = { card: face ? cardName(face) : '', suit: suit ? suitName(suit) : '' };
  return {
    ...{ id: `mistake-${step}`, kind: 'mistake', step, move: step + 1, end: step + played.length },
    ...{ lesson: panelText(`why.${reason}`, names), before, after: before - loss, better },
  };
}

function ofMiss(game: Game, { chances }: Review, miss: Miss): Finding {
  const { step, goal, solution } = miss;
  const count = solution.length;
  // On the game's last table no move has yet passed the goal over.
  const isOpen = step === stepCount(game);
  return {
    ...{ id: `miss-${step}`, kind: 'miss', step, move: isOpen ? step : step + 1, end: step + 1 },
    lesson: panelText(isOpen ? `miss.still.${goal}` : `miss.${goal}`, { count }),
    before: chances[step]!.chance,
    ...(isPuzzle(miss) ? { puzzle: miss } : { better: solution }),
  };
}

function luckWords(game: Game, { step, change }: Review['luck'][number]): Phrase {
  const after = gameAt(game, step);
  const shown = changeBetween(gameAt(after, step - 1), after);
  const kind = change < 0 ? 'bad' : 'good';
  if (shown.type !== 'step' || shown.step.type === 'deal') return panelText(`luck.${kind}.deal`);
  const { columns } = view(after);
  const cards = shown.turned.map((column) => cardName(columns[column]!.at(-1)!.face!));
  // A move that finishes a run can turn two cards, and then neither rank picks the form.
  return panelText(`luck.${kind}.card`, { card: cards[1] ? joined(cards, ', ') : cards[0]! });
}

function ofLuck(game: Game, { chances, mistakes }: Review, luck: Review['luck'][number]): Finding {
  const { step } = luck;
  // Where the same move was a mistake, luck goes on from what that left.
  const loss = mistakes.find((mistake) => mistake.step === step - 1)?.loss ?? 0;
  return {
    ...{ id: `luck-${step}`, kind: 'luck', step, move: step, end: step },
    lesson: luckWords(game, luck),
    ...{ before: chances[step - 1]!.chance - loss, after: chances[step]!.chance },
  };
}

/** The most worth seeing first: mistakes by their cost, then missed goals, then the worst luck. */
export function findingsOf(game: Game, review: Review, misses: readonly Miss[]): Finding[] {
  const mistakes = review.mistakes.map((mistake) => ofMistake(review, mistake));
  const untold = misses
    .filter((miss) => !mistakes.some(({ step, end }) => miss.step >= step && miss.step < end))
    .slice(0, Math.max(0, MOST_DECISIONS - mistakes.length));
  const luck = [...review.luck].sort((a, b) => a.change - b.change);
  return [
    ...mistakes,
    ...untold.map((miss) => ofMiss(game, review, miss)),
    ...luck.map((swing) => ofLuck(game, review, swing)),
  ];
}

export function inOrderOfPlay(findings: readonly Finding[]): Finding[] {
  return [...findings].sort((a, b) => a.move - b.move);
}

/** With nothing found, a win shows its hardest moment, and any other game its last chance. */
export function stepWorthSeeing(game: Game, { chances }: Review): number {
  const open = chances.filter(({ chance }) => chance > 0);
  if (status(game) === 'won') open.sort((a, b) => b.chance - a.chance);
  return open.at(-1)?.step ?? stepCount(game);
}

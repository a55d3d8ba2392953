// A step in words: which cards go where, and what for.
import { view, type Game, type HintReason, type Move, type Suit } from '@spider-solitaire/core';
import { explainPlan, type Explanation } from '@spider-solitaire/core/internal';
import type { Advice } from '../../hook/spider';
import { coachText } from '../../messages/coach';
import { joined, type Phrase } from '../../messages/language';
import { cardName, runName, suitName, tableText } from '../../messages/table';

/** The placeholders of a sentence about a move. There is no `parent` in an empty column. */
export function moveValues(game: Game, move: Move): { cards: Phrase; parent?: Phrase } {
  const { columns } = view(game);
  const parent = columns[move.to]!.at(-1)?.face;
  const cards = runName(columns[move.from]!.slice(-move.count));
  return parent ? { cards, parent: cardName(parent) } : { cards };
}

export function moveWords(kind: 'move' | 'move.first' | 'step', game: Game, move: Move): Phrase {
  const values = moveValues(game, move);
  return coachText(`${kind}.${values.parent ? 'onto' : 'toGap'}`, values);
}

/** A screen reader is told the columns, which the eye sees lit up. */
function columnWords({ from, to }: Move): Phrase {
  const words = coachText('move.columns', { from: from + 1, to: to + 1 });
  return (language) => (language.isOnScreen ? '' : words(language));
}

/** The reasons that a move can have. */
type Goal = Exclude<HintReason, 'deal' | 'dead-end' | 'nothing-found' | 'history-full' | 'won'>;

function suitOf(game: Game, { action, suit }: Explanation): Phrase | string {
  const moved = action?.type === 'move' && view(game).columns[action.from]!.at(-1)!.face![1];
  return suit || moved ? suitName(suit ?? (moved as Suit)) : '';
}

/** The one goal and the one count: "Empty a column in 3 moves." */
export function goalWords(game: Game, explanation: Explanation): Phrase {
  const { action, reason, steps, beforeDeal } = explanation;
  if (action?.type !== 'move') return coachText('do.deal');
  return coachText(beforeDeal ? 'do.fills-column' : `do.${reason as Goal}`, {
    suit: suitOf(game, explanation),
    count: steps,
  });
}

export function explanationWords(game: Game, explanation: Explanation & { action: Move }): Phrase {
  const { action, steps, beforeDeal } = explanation;
  if (steps > 1) {
    const first = moveWords('move.first', game, action);
    return joined([goalWords(game, explanation), first, columnWords(action)]);
  }
  const goal = explanation.reason as Goal;
  const key = beforeDeal && goal === 'tidies' ? 'does.prepares-deal' : (`does.${goal}` as const);
  const purpose = coachText(key, { suit: suitOf(game, explanation) });
  return joined([moveWords('move', game, action), columnWords(action), purpose]);
}

/** All that a hint says. */
export function hintWords(game: Game, advice: Extract<Advice, { type: 'hint' }>): Phrase {
  const { hint, plan, played, idea } = advice;
  const { action } = hint;
  if (!action) {
    const reason = hint.reason as 'dead-end' | 'nothing-found' | 'history-full' | 'won';
    return reason === 'won' ? tableText('refused.game-won') : coachText(`hint.${reason}`);
  }
  const words =
    action.type === 'move'
      ? explanationWords(game, { ...explainPlan(game, plan, played), action })
      : coachText('hint.deal');
  if (!idea) return words;
  if (idea.count === 1) return joined([words, coachText('hint.onlyIdea')]);
  return joined([coachText('hint.idea', idea), words]);
}

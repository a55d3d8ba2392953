// A step in words: which cards go where, and what for.
import { view, type Game, type HintReason, type Move, type Suit } from '@spider-solitaire/core';
import { explainPlan, type Explanation } from '@spider-solitaire/core/internal';
import type { Advice } from '../../hook/spider';
import { coachText } from '../../messages/coach';
import { joined, type Phrase, type Values } from '../../messages/language';
import { cardName, runName, suitName, tableText } from '../../messages/table';

/** The placeholders of a sentence about a move. */
export function moveValues(game: Game, move: Move): Values {
  const { columns } = view(game);
  const parent = columns[move.to]!.at(-1)?.face;
  return {
    cards: runName(columns[move.from]!.slice(-move.count)),
    target: parent ? coachText('hint.onto', { card: cardName(parent) }) : coachText('hint.intoGap'),
    parent: parent ? cardName(parent) : coachText('hint.gap'),
    from: move.from + 1,
    to: move.to + 1,
  };
}

/** The reasons that a move can have. */
type Goal = Exclude<HintReason, 'deal' | 'dead-end' | 'nothing-found' | 'history-full' | 'won'>;

function suitOf(game: Game, { action, suit }: Explanation): Phrase | string {
  const moved = action?.type === 'move' && view(game).columns[action.from]!.at(-1)!.face![1];
  return suit || moved ? suitName(suit ?? (moved as Suit)) : '';
}

/** The one goal and the one count: "Empty a column in 3 moves". */
export function goalWords(game: Game, explanation: Explanation): Phrase {
  const { action, reason, steps, beforeDeal } = explanation;
  if (action?.type !== 'move') return coachText('goal.deal');
  const goal = coachText(beforeDeal ? 'do.fills-column' : `do.${reason as Goal}`, {
    suit: suitOf(game, explanation),
  });
  return coachText('hint.count', { goal, count: steps });
}

export function explanationWords(game: Game, explanation: Explanation & { action: Move }): Phrase {
  const { action, steps, beforeDeal } = explanation;
  const values = moveValues(game, action);
  if (steps > 1) return coachText('hint.plan', { ...values, goal: goalWords(game, explanation) });
  const goal = explanation.reason as Goal;
  const key = beforeDeal && goal === 'tidies' ? 'does.prepares-deal' : (`does.${goal}` as const);
  return coachText('hint.move', {
    ...values,
    purpose: coachText(key, { suit: suitOf(game, explanation) }),
  });
}

/** The whole sentence of a hint. */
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

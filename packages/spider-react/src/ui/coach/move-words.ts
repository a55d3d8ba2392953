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

function purposeOf(explanation: Explanation, movedSuit: Suit): Phrase {
  const { reason, step, total, beforeDeal, suit = movedSuit } = explanation;
  const goal = reason as Goal;
  const values = { suit: suitName(suit) };
  if (total === 1) {
    return coachText(
      beforeDeal && goal === 'tidies' ? 'does.prepares-deal' : `does.${goal}`,
      values,
    );
  }
  return coachText(step === 1 ? 'hint.first' : 'hint.step', {
    step,
    count: total,
    goal: coachText(beforeDeal ? 'do.fills-column' : `do.${goal}`, values),
  });
}

export function explanationWords(game: Game, explanation: Explanation & { action: Move }): Phrase {
  const { action } = explanation;
  const suit = view(game).columns[action.from]!.at(-1)!.face![1] as Suit;
  return coachText('hint.move', {
    ...moveValues(game, action),
    purpose: purposeOf(explanation, suit),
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

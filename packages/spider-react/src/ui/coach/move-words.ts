// A step in words: which cards go where, and what for.
import { view, type Game, type HintReason, type Move, type Suit } from '@spider-solitaire/core';
import type { Explanation } from '@spider-solitaire/core/internal';
import { adviceText } from '../../messages/advice';
import type { Phrase, Values } from '../../messages/language';
import { cardName, runName, suitName } from '../../messages/table';

/** The placeholders of a sentence about a move. */
export function moveValues(game: Game, move: Move): Values {
  const { columns } = view(game);
  const parent = columns[move.to]!.at(-1)?.face;
  return {
    cards: runName(columns[move.from]!.slice(-move.count)),
    target: parent
      ? adviceText('hint.onto', { card: cardName(parent) })
      : adviceText('hint.intoGap'),
    parent: parent ? cardName(parent) : adviceText('hint.gap'),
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
    return adviceText(
      beforeDeal && goal === 'tidies' ? 'does.prepares-deal' : `does.${goal}`,
      values,
    );
  }
  return adviceText(step === 1 ? 'hint.first' : 'hint.step', {
    step,
    count: total,
    goal: adviceText(beforeDeal ? 'do.fills-column' : `do.${goal}`, values),
  });
}

export function explanationWords(game: Game, explanation: Explanation & { action: Move }): Phrase {
  const { action } = explanation;
  const suit = view(game).columns[action.from]!.at(-1)!.face![1] as Suit;
  return adviceText('hint.move', {
    ...moveValues(game, action),
    purpose: purposeOf(explanation, suit),
  });
}

import type { Hint } from '#core/hint/types';
import type { Game } from '#core/rules/game';
import { refusalWords } from '../control/refusal-words';
import { adviceText } from '../messages/advice';
import type { Phrase } from '../messages/language';
import { runName, suitName } from '../messages/table';

export function hintWords(game: Game, { action, reason, steps, suit }: Hint): Phrase {
  if (reason === 'won') return refusalWords('game-won');
  if (reason === 'dead-end' || reason === 'nothing-found') return adviceText(`hint.${reason}`);
  if (action?.type !== 'move') return adviceText('hint.deal');

  const head = game.table.columns[action.from]!.cards.at(-action.count)!;
  const goal = reason === 'deal' ? 'fills-column' : reason;
  const values = { suit: suitName(suit ?? head.suit) };
  const purpose =
    steps > 1
      ? adviceText('hint.first', { count: steps, goal: adviceText(`do.${goal}`, values) })
      : adviceText(`does.${goal}`, values);
  return adviceText('hint.move', {
    cards: runName(head, action.count),
    to: action.to + 1,
    purpose,
  });
}

import { KING } from '#core/rules/card';
import type { Game } from '#core/rules/game';
import { whyNot, whyNotLift, type Refusal } from '#core/rules/refusal';
import { COLUMNS } from '#core/rules/table';
import type { Phrase } from '../messages/language';
import { cardName, rankName, tableKeyOr, tableText } from '../messages/table';
import type { Pick } from './interface-state';

export function refusalWords(refusal: Refusal): Phrase {
  return tableText(tableKeyOr(`refused.${refusal}`, 'refused.other'));
}

/** Why these cards have nowhere to go. */
export function immovableWords(game: Game, { from, count }: Pick): Phrase {
  const column = game.table.columns[from]!;
  const anyMove = whyNot(game, { type: 'move', from, to: (from + 1) % COLUMNS, count });
  const refusal = anyMove === 'history-full' ? anyMove : whyNotLift(column, count);
  if (refusal) return refusalWords(refusal);

  const card = column.cards.at(-count)!;
  const isWholeColumn = count === column.cards.length;
  if (card.rank === KING) return tableText(isWholeColumn ? 'refused.whole-column' : 'refused.king');
  return tableText(isWholeColumn ? 'refused.no-parent' : 'refused.no-place', {
    card: cardName(card),
    rank: rankName(card.rank + 1),
  });
}

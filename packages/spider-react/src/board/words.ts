// What the table says: why something cannot be done, and what has just happened.
import {
  view,
  whyNot,
  type Action,
  type Game,
  type Refusal,
  type Step,
} from '@spider-solitaire/core';
import {
  changeBetween,
  COLUMNS,
  identityOf,
  KING,
  RUNS_TO_WIN,
} from '@spider-solitaire/core/internal';
import { joined, type Phrase } from '../messages/language';
import { cardName, rankName, runName, suitName, tableKeyOr, tableText } from '../messages/table';

export function refusalWords(refusal: Refusal, game: Game, action: Action): Phrase {
  if (refusal !== 'wrong-rank' || action.type !== 'move') {
    return tableText(tableKeyOr(`refused.${refusal}`, 'refused.other'));
  }
  const face = view(game).columns[action.from]!.at(-action.count)!.face!;
  const { rank } = identityOf(face);
  if (rank === KING) return tableText('refused.king');
  return tableText('refused.wrong-rank', { card: cardName(face), parent: rankName(rank + 1) });
}

/** Why the last `count` cards of a column have nowhere to go. */
export function immovableWords(
  game: Game,
  { from, count }: { from: number; count: number },
): Phrase {
  const anyMove: Step = { type: 'move', from, to: (from + 1) % COLUMNS, count };
  const refusal = whyNot(game, anyMove);
  if (refusal && refusal !== 'wrong-rank') return refusalWords(refusal, game, anyMove);

  const cards = view(game).columns[from]!;
  const face = cards.at(-count)!.face!;
  const { rank } = identityOf(face);
  const isWholeColumn = count === cards.length;
  if (rank === KING) return tableText(isWholeColumn ? 'refused.whole-column' : 'refused.king');
  return tableText(isWholeColumn ? 'refused.no-parent' : 'refused.no-place', {
    card: cardName(face),
    rank: rankName(rank + 1),
  });
}

/** What moved, what finished and what turned over, for a screen reader. */
export function narrate(before: Game, after: Game): Phrase | null {
  const change = changeBetween(before, after);
  const { suits, columns, done } = view(after);
  if (change.type === 'jump') return null;
  if (change.type === 'undo') return tableText('told.undone');
  if (change.type === 'other-game') {
    return tableText('difficulty', { level: tableText('level', { count: suits }) });
  }

  const { step, finished, turned } = change;
  // A dealt card that finished a run was its Ace, and has left the column.
  const dealt = (column: number): Phrase => {
    const run = finished.find((run) => run.column === column);
    return cardName(run ? `A${run.suit}` : columns[column]!.at(-1)!.face!);
  };
  const moved =
    step.type === 'deal'
      ? tableText('told.dealt', {
          cards: joined(
            columns.map((_, column) => dealt(column)),
            ', ',
          ),
        })
      : tableText('told.moved', {
          cards: runName(view(before).columns[step.from]!.slice(-step.count)),
          from: step.from + 1,
          to: step.to + 1,
        });
  return joined([
    moved,
    ...finished.map(({ suit }) => tableText('told.finished', { suit: suitName(suit) })),
    ...turned.map((column) =>
      tableText('told.turned', {
        column: column + 1,
        card: cardName(columns[column]!.at(-1)!.face!),
      }),
    ),
    ...(done.length === RUNS_TO_WIN ? [tableText('won')] : []),
  ]);
}

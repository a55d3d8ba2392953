import type { Step } from '#core/rules/action';
import type { Game } from '#core/rules/game';
import { COLUMNS, type Table } from '#core/rules/table';
import { joined, type Phrase } from '../messages/language';
import { cardName, runName, suitName, tableText } from '../messages/table';
import type { Change } from './change';

function stepWords({ columns, stock }: Table, step: Step): Phrase {
  if (step.type === 'deal') {
    return tableText('told.dealt', { cards: joined(stock.slice(0, COLUMNS).map(cardName), ', ') });
  }
  const { from, to, count } = step;
  const cards = runName(columns[from]!.cards.at(-count)!, count);
  return tableText('told.moved', { cards, from: from + 1, to: to + 1 });
}

/** What moved, what finished and what turned over, for a screen reader. */
export function narrate(before: Game, after: Game, change: Change): Phrase {
  if (change.kind === 'undo') return tableText('told.undone');
  if (change.kind === 'replaced') {
    return tableText('difficulty', { level: tableText('level', { count: after.suits }) });
  }
  const { columns, done } = after.table;
  return joined([
    stepWords(before.table, change.step),
    ...done
      .slice(before.table.done.length)
      .map((run) => tableText('told.finished', { suit: suitName(run[0]!.suit) })),
    ...change.events
      .filter(({ kind }) => kind === 'turn')
      .map(({ column }) =>
        tableText('told.turned', {
          column: column + 1,
          card: cardName(columns[column]!.cards.at(-1)!),
        }),
      ),
  ]);
}

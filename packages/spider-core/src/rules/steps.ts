import type { Step } from './action';
import { KING } from './card';
import type { Draft } from './immutable';
import { COLUMNS, endsInFinishedRun, type Table } from './table';

// These change the table that they are given: an immer draft, or a copy for a long replay.

export function editableCopy(table: Table): Draft<Table> {
  return {
    columns: table.columns.map(({ cards, down }) => ({ cards: [...cards], down })),
    stock: [...table.stock],
    done: table.done.map((run) => [...run]),
    events: [...table.events],
  };
}

function settle(table: Draft<Table>, index: number, step: number): void {
  const column = table.columns[index]!;
  while (endsInFinishedRun(column)) {
    table.done.push(column.cards.splice(-KING));
    table.events.push({ kind: 'finish', column: index, step });
  }
  if (column.down > 0 && column.down === column.cards.length) {
    column.down--;
    table.events.push({ kind: 'turn', column: index, step });
  }
}

function shift({ columns }: Draft<Table>, from: number, to: number, count: number): void {
  columns[to]!.cards.push(...columns[from]!.cards.splice(-count));
}

/** Plays a legal step, which is number `index` of the history. */
export function playStep(table: Draft<Table>, step: Step, index: number): void {
  if (step.type === 'move') {
    shift(table, step.from, step.to, step.count);
    settle(table, step.from, index);
    settle(table, step.to, index);
    return;
  }
  table.stock.splice(0, COLUMNS).forEach((card, column) => {
    table.columns[column]!.cards.push(card);
    settle(table, column, index);
  });
}

/** The exact inverse of `playStep`. */
export function takeBackStep(table: Draft<Table>, step: Step, index: number): void {
  while (table.events.at(-1)?.step === index) {
    const event = table.events.pop()!;
    const column = table.columns[event.column]!;
    if (event.kind === 'turn') column.down++;
    else column.cards.push(...table.done.pop()!);
  }
  if (step.type === 'move') shift(table, step.to, step.from, step.count);
  else table.stock.unshift(...table.columns.map(({ cards }) => cards.pop()!));
}

import { faceOf } from '../rules/card';
import type { Game } from '../rules/game';
import type { Column, Table } from '../rules/table';

function columnWords({ cards, down }: Column): string[] {
  const faces = cards.map(faceOf);
  return down > 0 ? [`[${faces.slice(0, down).join(' ')}]`, ...faces.slice(down)] : faces;
}

export function formatTable({ columns, stock, done }: Table): string {
  return [
    ...columns.map((column, index) => [`${index + 1}:`, ...columnWords(column)]),
    ['stock:', ...stock.map(faceOf)],
    ['done:', ...done.map((run) => run[0]!.suit)],
  ]
    .map((words) => `${words.join(' ')}\n`)
    .join('');
}

/** The table as twelve lines of text, hidden cards included. */
export function formatPosition(game: Game): string {
  return formatTable(game.table);
}

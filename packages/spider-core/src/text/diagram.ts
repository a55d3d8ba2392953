// Position text for a lesson: a few columns, with no whole pack behind them.
import { faceOf } from '../rules/card';
import { COLUMNS } from '../rules/table';
import type { CardView } from '../rules/view';
import { MAX_POSITION_LENGTH, readCard, readLines, readPile, tooLong } from './position-lines';
import { failure, type Result } from './result';

export interface Diagram {
  /** All ten, as in a game's view. Those that the text leaves out are empty. */
  columns: CardView[][];
  /** The indexes of the columns that the text names, in order. */
  named: number[];
}

/** A JSX attribute keeps `\n` as two characters, and some compilers turn its line breaks into spaces. */
function withLineBreaks(text: string): string {
  return text.includes('\n') ? text : text.replace(/(\\n|\s)(?=(\d+|stock|done):)/gi, '\n');
}

/** Reads the columns, in which `??` is a face-down card. A stock and finished runs are left out. */
export function readDiagram(text: string): Result<Diagram> {
  if (text.length > MAX_POSITION_LENGTH) return tooLong();
  const lines = readLines(withLineBreaks(text));
  if (!lines.ok) return lines;

  const diagram: Diagram = { columns: Array.from({ length: COLUMNS }, () => []), named: [] };
  let id = 0;
  for (const [column, drawn] of diagram.columns.entries()) {
    const source = lines.value.get(String(column + 1));
    if (!source) continue;
    const pile = readPile(source, (word) => (word === '??' ? undefined : readCard(word)));
    if (!pile.ok) return pile;
    for (const [index, card] of pile.value.cards.entries()) {
      const isUp = card && index >= pile.value.down;
      if (!isUp && drawn.at(-1)?.face) {
        const { line } = source;
        return failure('bad-card', `Line ${line}: face-down cards go first`, { line });
      }
      drawn.push(isUp ? { id: id++, face: faceOf(card) } : { id: id++ });
    }
    diagram.named.push(column);
  }
  return { ok: true, value: diagram };
}

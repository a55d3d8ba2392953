// Finds a position in a message, among the talk and the quoting around it.
import {
  badLine,
  LABEL,
  plainLetters,
  readCard,
  readSuit,
  splitLines,
  wordsOf,
} from './position-lines';
import type { Result } from './result';

const UP_TO_LAST_LABEL = /^.*\b(?=(10|[1-9]|STOCK|DONE) ?:(?!\d\d\b))/;
const MISTYPED_LABEL = /^(\w+:|\d+ ?[:.)]|DONE\b)/;

function unquoted(line: string): string {
  return plainLetters(line)
    .replace(/[\s`"“”]+/g, ' ')
    .replace(/^[> ]+/, '')
    .trim();
}

/** How many more of the words are cards than are not. "As" and "ah" are cards, so one proves nothing. */
function leadOfCards(text: string, areSuits: boolean): number {
  const words = wordsOf(text.replace(/[[\]]/g, ' '));
  const cards = words.filter((word) => readCard(word) || (areSuits && readSuit(word)));
  return 2 * cards.length - words.length;
}

/** Whether a line with no label was meant as part of the position, and is not talk around it. */
function hasLostItsLabel(content: string, hasDone: boolean): boolean {
  const rest = content.replace(MISTYPED_LABEL, '');
  return /^\d+ ?:$/.test(content) || leadOfCards(rest, !hasDone && rest !== content) > 0;
}

/** The `1: KS QS` of `Try game #5: 1: KS QS`. A title such as `Puzzle 1: one move` has none. */
function afterOpeningWords(raw: string): string | undefined {
  const content = unquoted(raw.replace(/(\S\s*)#(?=\d)/g, '$1'));
  const [opening, label] = UP_TO_LAST_LABEL.exec(content) ?? [];
  if (!opening || leadOfCards(opening, false) > 0) return undefined;
  const labelled = content.slice(opening.length);
  return leadOfCards(labelled.replace(LABEL, ''), label === 'DONE') >= 0 ? labelled : undefined;
}

const labelOf = (content: string): string | undefined => LABEL.exec(content)?.[1];

/** The text with only the position left in it. Each line keeps its number, for the errors. */
export function withoutTalk(text: string): Result<string> {
  const raw = splitLines(text);
  const lines = raw.map(unquoted);
  const labels = lines.map(labelOf);
  const [first, last] = [labels.findIndex(Boolean), labels.map(Boolean).lastIndexOf(true)];
  if (first < 0) return { ok: true, value: '' };

  const above = lines.slice(0, first).map(Boolean).lastIndexOf(true);
  const opened = above >= 0 && afterOpeningWords(raw[above]!);
  if (opened && !labels.includes(labelOf(opened))) lines[above] = opened;

  const hasDone = labels.includes('DONE');
  for (const [index, content] of lines.entries()) {
    if (labelOf(content) || (index > first && index < last)) continue;
    if (hasLostItsLabel(content, hasDone)) return badLine(index + 1);
    lines[index] = '';
  }
  return { ok: true, value: lines.join('\n') };
}

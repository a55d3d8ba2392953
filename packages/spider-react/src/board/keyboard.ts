// The table's keys. They are heard inside the game only, so the host keeps its own.
import { COLUMNS } from '@spider-solitaire/core/internal';
import type { KeyboardEvent } from 'react';
import type { Selection, SelectionControls } from './selection';

/** Focuses the table of the game that `part` belongs to, without scrolling the host's page. */
export function focusTable(part: Element | null): void {
  const table = part
    ?.closest('.spider-board, .spider')
    ?.querySelector<HTMLElement>('.spider-field');
  table?.focus({ preventScroll: true });
}

/**
 * The plain letter that a key means. Telex sends `đ` for a second D, or only `Process` while it is
 * composing, and other scripts send their own letters: there the key's place decides.
 */
export function letterOf({ key, code }: KeyboardEvent): string {
  const plain = key.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace('đ', 'd');
  return /^[ -~]$/.test(plain) ? plain : (/^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? code);
}

const hasModifier = (event: KeyboardEvent): boolean =>
  event.altKey || event.ctrlKey || event.metaKey;

/** Where a key takes the cursor, or undefined if it is not such a key. */
function movedCursor(
  { key, code }: KeyboardEvent,
  { from, count }: Selection,
  { columns, runOf }: SelectionControls,
): Selection | undefined {
  const inColumn = (column: number): Selection => runOf((column + COLUMNS) % COLUMNS);
  switch (key) {
    case 'ArrowLeft':
      return inColumn(from - 1);
    case 'ArrowRight':
      return inColumn(from + 1);
    case 'Home':
      return inColumn(0);
    case 'End':
      return inColumn(-1);
    case 'ArrowUp':
      return { from, count: Math.min(count + 1, columns[from]!.filter(({ face }) => face).length) };
    case 'ArrowDown':
      return { from, count: count > 1 ? count - 1 : count };
  }
  // The digit row types other signs on French and Vietnamese layouts. 0 is the tenth column.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit ? inColumn(Number(digit) - 1) : undefined;
}

/** The table hears all of these. On one of its buttons Enter presses that, and the others lead back. */
export function runCursorKey(event: KeyboardEvent, controls: SelectionControls): void {
  const target = event.target as Element;
  const isOnTable = target.matches('.spider-field');
  if (hasModifier(event) || !(isOnTable || target.matches('.spider-button'))) return;
  const at = controls.cursor ?? controls.firstCursor;
  const next = movedCursor(event, at, controls);
  if (!next && !(isOnTable && event.key === 'Enter')) return;
  event.preventDefault();
  focusTable(target);
  controls.setCursor(next ?? at);
  if (!next && !event.repeat) controls.enter(at);
}

/** For keys pressed anywhere in the board. A held key acts once. */
export function runShortcut(event: KeyboardEvent, controls: SelectionControls): void {
  if (hasModifier(event) || event.defaultPrevented) return;
  const letter = letterOf(event);
  // Space on a button presses that button.
  const isSpace =
    (letter === ' ' || letter === 'Space') && !(event.target as Element).closest('button');
  if (letter !== 'd' && letter !== 'f' && !isSpace) return;
  event.preventDefault();
  if (event.repeat) return;
  if (letter === 'f') controls.fanNext();
  else controls.play({ type: 'deal' });
}

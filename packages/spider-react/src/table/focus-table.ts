/** Focuses the table of the game that `part` belongs to, without scrolling the host's page. */
export function focusTable(part: Element | null): void {
  const table = part?.closest('.spider')?.querySelector<HTMLElement>('.spider-field');
  table?.focus({ preventScroll: true });
}

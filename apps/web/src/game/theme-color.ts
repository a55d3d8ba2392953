/** Gives the browser's own bars the table's colour. Returns what gives them the welcome's again. */
export function matchThemeColor(tableSelector: string): () => void {
  const table = document.querySelector(tableSelector)!;
  const tags = [...document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')];
  const welcomeColors = tags.map((tag) => tag.content);

  function match(event?: Event): void {
    if (event && event.target !== table) return;
    const { backgroundColor } = getComputedStyle(table);
    for (const tag of tags) tag.content = backgroundColor;
  }
  match();
  // The stylesheet gives the colour a transition, which ends after any change, whatever its cause.
  table.addEventListener('transitionend', match);
  return () => {
    table.removeEventListener('transitionend', match);
    tags.forEach((tag, index) => (tag.content = welcomeColors[index]!));
  };
}

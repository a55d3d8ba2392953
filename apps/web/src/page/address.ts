/** Sets or, with null, removes query parameters. It adds no step to the browser's history. */
export function changeAddress(changes: Record<string, string | null>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  url.hash = '';
  if (url.href !== location.href) history.replaceState(null, '', url);
}

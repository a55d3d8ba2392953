/** One of the page's parameters, however a keyboard or a chat app has mangled what is around it. */
const PARAMETER = /(\?|&amp;|&|%26amp%3B|%26)(suits|deal|lang)(?:=|%3D)/gi;

/** The query that every step in the history should have. */
let query = location.search;

function setQuery(search: string, hash = location.hash): void {
  query = search;
  const url = new URL(location.pathname + search + hash, location.origin);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}

/** Rewrites a mistyped link, such as `?Suits=4&Deal=#123` or `?suits%3D4%26deal%3D123`, as meant. */
export function repairAddress(): void {
  const { search, hash } = location;
  const isNumberInHash = /deal(=|%3D)$/i.test(search) && /^#\d/.test(hash);
  const repaired = (isNumberInHash ? search + hash.slice(1) : search)
    .split(/(?=&)/)
    .map((part) => {
      // Another parameter's value may hold anything, an address included.
      if (part.search(PARAMETER) !== 0) return part;
      // An app that took the whole of an escaped query for one name has put `=` after it.
      return part
        .replace(/(\d)=$/, '$1')
        .replace(PARAMETER, (_, __, name) => `&${name.toLowerCase()}=`);
    })
    .join('');
  setQuery(repaired.replace(/^&/, '?'), isNumberInHash ? '' : hash);
}

/** Sets or, with null, removes query parameters. It adds no step to the browser's history. */
export function changeAddress(changes: Record<string, string | null>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  setQuery(url.search);
}

/** Back must not bring back a deal that the player has left, or a language. */
export function keepQuery(): void {
  addEventListener('popstate', () => setQuery(query));
}

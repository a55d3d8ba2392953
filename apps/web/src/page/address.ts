/** One of the page's parameters, however a keyboard or a chat app has mangled what is around it. */
const PARAMETER = /(\?|&amp;|&|%26amp%3B|%26)(suits|deal|lang)(?:=|%3D)/gi;

/** The fragment of a shared game, however little of it is left. The game says what is wrong with it. */
const SHARED = /spider(-|%2D)v|^#(s|sp|spi|spid|spide|spider-?)$/i;
/** A shared game that has come into the query, because an app escaped its `#`. */
const ESCAPED_FRAGMENT = /%(25)*23(?=spider(-|%2D)v)/i;
/** A shared game that is a parameter of the query, because its `#` was lost. */
const SHARED_PARAMETER = /[?&](spider(-|%2D)v\d[^&]*)/i;
/** The page's parameters, written after `#` in place of `?`. */
const QUERY_IN_FRAGMENT = /^#[/?&]*((suits|deal|lang)(=|%3D).*)/i;
/** A place in the welcome, and the end of the sentence that the link stood in. */
const PUNCTUATED_PLACE = /^(#(welcome|how-to-play))[.,;:!?)]+$/;

/** The query and the shared game that every step in the history should have. */
let query = location.search;
let shared = '';

/** The fragment that holds the shared game, until the player is done with it. Otherwise empty. */
export const sharedLink = (): string => shared;

export function dropSharedLink(): void {
  shared = '';
  setQuery(query);
}

function takeSharedLink(hash: string): void {
  if (SHARED.test(hash)) shared = hash;
}

function setQuery(search: string, hash = location.hash): void {
  query = search;
  const fragment = !hash || SHARED.test(hash) ? shared : hash;
  const url = new URL(location.pathname + search + fragment, location.origin);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}

/** The query and the fragment of the address, with what belongs in each moved there. */
function sortedAddress(): { search: string; hash: string } {
  let url = new URL(location.href.replace(ESCAPED_FRAGMENT, '#'));
  const [, parameters] = QUERY_IN_FRAGMENT.exec(url.hash) ?? [];
  if (parameters) url = new URL(`${url.search ? `${url.search}&` : '?'}${parameters}`, url);
  const [, game] = SHARED_PARAMETER.exec(url.search) ?? [];
  return {
    search: url.search.replace(SHARED_PARAMETER, ''),
    hash: game && !SHARED.test(url.hash) ? `#${game}` : url.hash.replace(PUNCTUATED_PLACE, '$1'),
  };
}

/** Rewrites a mistyped link, such as `?Suits=4&Deal=#123` or `?suits%3D4%26deal%3D123`, as meant. */
export function repairAddress(): void {
  const { search, hash } = sortedAddress();
  takeSharedLink(hash);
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

/** Back must not bring back a deal or a shared game that the player has left, or a language. */
export function keepQuery(): void {
  addEventListener('popstate', ({ state }) => {
    // A new fragment loads no page, and the query is read only when one loads.
    if (QUERY_IN_FRAGMENT.test(location.hash)) {
      repairAddress();
      return location.reload();
    }
    // A step with no state is a new one, and not Back or Forward.
    if (!state) takeSharedLink(location.hash);
    setQuery(query);
  });
}

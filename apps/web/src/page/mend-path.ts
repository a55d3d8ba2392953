/**
 * The address that was meant, if an app has made a link's `#` or `?` part of the path, or has taken
 * in the punctuation after it. Only the last part of the path is read, so the site can be anywhere.
 */
export function mendPath(address: string): string | undefined {
  const { origin, pathname, search, hash } = new URL(address);
  const folder = pathname.slice(0, pathname.lastIndexOf('/') + 1);
  const name = pathname.slice(folder.length);
  const mended = name
    .replace(/%(25)*3F/i, '?')
    .replace(/%(25)*23|^(?=spider-v\d+-)/i, '#')
    .replace(/^([.,;:!)\]'*]|%22|%3E)+$/i, '');
  if (mended === name) return undefined;

  const meant = new URL(origin + folder + mended);
  meant.search = meant.search ? meant.search + search.replace('?', '&') : search;
  meant.hash ||= hash;
  return meant.href;
}

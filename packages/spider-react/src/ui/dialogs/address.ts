/**
 * A host's link as a whole address, since `?deal=5` would mean nothing once it is pasted somewhere
 * else. The base is this document's: a window that the host opened for the game has no address.
 */
export function absolute(link: unknown): string | undefined {
  if (!link) return undefined;
  const text = String(link);
  try {
    return /^[a-z][\w+.-]*:/i.test(text) ? text : new URL(text, document.baseURI).href;
  } catch {
    return text;
  }
}

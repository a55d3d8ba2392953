/** Where the site will be published, ending in a slash. It is relative when `SITE_URL` is not set. */
export function siteAddress(): string {
  const address = process.env.SITE_URL;
  if (!address) return './';
  if (!/^https?:\/\/[^?#]+$/.test(address) || !URL.canParse(address)) {
    throw new Error(`SITE_URL must be like https://example.com/spider/, not "${address}"`);
  }
  return new URL(address.endsWith('/') ? address : `${address}/`).href;
}

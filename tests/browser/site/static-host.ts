import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, normalize } from 'node:path';
import { respond } from '../harness/respond.mjs';

/**
 * Serves a folder under a sub-path, with its 404.html for a missing file, as GitHub Pages does.
 * Setting `folder` deploys another, and files that match `failing` get a 503.
 * The next file that matches `mistaken` is answered with the page, to be kept for a year.
 * With `allowsOtherOrigins` it sends the CORS header that a script on another site needs.
 */
export async function staticHost(folder: string, path: string) {
  const read = (name: string) => readFile(join(host.folder, normalize(name))).catch(() => null);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    if (host.allowsOtherOrigins) response.setHeader('access-control-allow-origin', '*');
    if (host.failing?.test(pathname)) return void response.writeHead(503).end();
    if (host.mistaken?.test(pathname)) {
      host.mistaken = undefined;
      response.setHeader('cache-control', 'max-age=31536000');
      return respond(response, 'index.html', await read('/index.html'));
    }
    if (!pathname.startsWith(path)) return respond(response, pathname, null);
    const name = pathname.slice(path.length - 1).replace(/\/$/, '/index.html');
    const body = await read(name);
    if (body) return respond(response, name, body);
    response.writeHead(404, { 'content-type': 'text/html' }).end((await read('/404.html')) ?? '');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = {
    folder,
    allowsOtherOrigins: false,
    failing: undefined as RegExp | undefined,
    mistaken: undefined as RegExp | undefined,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

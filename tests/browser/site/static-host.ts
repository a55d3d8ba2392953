import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, normalize } from 'node:path';
import { respond } from '../harness/respond.mjs';

/**
 * Serves a folder under a sub-path, as GitHub Pages does. Setting `folder` deploys another,
 * and files that match `failing` get a 503.
 */
export async function staticHost(folder: string, path: string) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    if (host.failing?.test(pathname)) return void response.writeHead(503).end();
    const name = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
    const file = join(host.folder, normalize(name.slice(path.length - 1)));
    const body = name.startsWith(path) ? await readFile(file).catch(() => null) : null;
    respond(response, file, body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = {
    folder,
    failing: undefined as RegExp | undefined,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

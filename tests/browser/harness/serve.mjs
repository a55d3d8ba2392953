// Serves the built demo at /, and at /harness/ a bare page with the built component on it.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { respond } from './respond.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const web = join(here, '../../../apps/web');

const { outputFiles } = await build({
  entryPoints: [join(here, 'harness.js')],
  bundle: true,
  splitting: true,
  format: 'esm',
  outdir: here,
  write: false,
  logLevel: 'error',
  // Development React, so that its warnings fail the tests.
  define: { 'process.env.NODE_ENV': '"development"' },
});
const built = new Map(outputFiles.map(({ path, contents }) => [path, contents]));

createServer(async (request, response) => {
  const { pathname } = new URL(request.url, 'http://127.0.0.1');
  const name = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
  const file = name.startsWith('/harness/')
    ? join(here, normalize(name.slice('/harness'.length)))
    : join(web, 'dist', normalize(name));
  const body = built.get(file) ?? (await readFile(file).catch(() => null));
  respond(response, file, body);
}).listen(Number(process.argv[2]), '127.0.0.1', () => console.log('Listening'));

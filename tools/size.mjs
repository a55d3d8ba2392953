// Bundles the built component as a host would, and fails if its first load is over the limit.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const LIMIT_BYTES = 50_000;

const { output } = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    rolldownOptions: {
      input: fileURLToPath(new URL('size-host.js', import.meta.url)),
      external: /^react(-dom)?($|\/)/,
    },
  },
});

const first = new Set(output.filter((file) => file.isEntry && file.code));
for (const chunk of first) {
  for (const file of output) if (chunk.imports.includes(file.fileName)) first.add(file);
}

const bytesOf = (file) => gzipSync(file.code ?? file.source).length;
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
for (const file of output) {
  const when = first.has(file) ? 'first load' : file.code ? 'on first use' : 'stylesheet';
  console.log(kB(bytesOf(file)).padStart(9), when.padEnd(13), file.fileName);
}
const total = [...first].reduce((sum, file) => sum + bytesOf(file), 0);
console.log(
  `Script before the first move, gzipped, React apart: ${kB(total)} of ${kB(LIMIT_BYTES)}`,
);
if (total > LIMIT_BYTES) process.exit(1);

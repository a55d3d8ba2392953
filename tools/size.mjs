// Bundles the built package as two hosts would, and fails if either's first load is over its limit.
// The script tag's build has a limit too. With --modules it also lists what each first load is
// made of.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const LIMITS = { SpiderSolitaire: 71_000, SpiderBoard: 36_000 };
const SCRIPT_TAG_LIMIT = 110_000;

const bytesOf = (file) => gzipSync(file.code ?? file.source).length;
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** The smallest host: the two imports, and something that keeps the component in the bundle. */
async function bundle(component) {
  const input = `${import.meta.dirname}/host.js`;
  const code = `
    import { ${component} } from '@spider-solitaire/react';
    import '@spider-solitaire/react/styles.css';
    globalThis.component = ${component};`;
  const host = {
    name: 'host',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? code : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [host],
    build: { write: false, rolldownOptions: { input, external: /^react(-dom)?($|\/)/ } },
  });
  return output;
}

/** The demo's `embed/` folder, whose script holds Preact and the styles. */
async function bundleScriptTag() {
  const root = join(import.meta.dirname, '../apps/web');
  const configFile = join(root, 'vite.embed.config.ts');
  const { output } = await build({ root, configFile, logLevel: 'error', build: { write: false } });
  return output.filter((file) => file.code);
}

function firstLoadOf(output) {
  const first = new Set(output.filter((file) => file.isEntry && file.code));
  for (const chunk of first) {
    for (const file of output) if (chunk.imports.includes(file.fileName)) first.add(file);
  }
  return [...first];
}

function listModules(chunks) {
  const modules = chunks.flatMap((chunk) => Object.entries(chunk.modules));
  modules.sort(([, a], [, b]) => b.renderedLength - a.renderedLength);
  for (const [id, { renderedLength }] of modules) {
    const name = id.replace(/.*(node_modules|spider-react\/dist)\//, '');
    console.log(kB(renderedLength).padStart(9), 'unminified'.padEnd(13), name);
  }
}

function report({ title, counted, output, limit }) {
  const first = firstLoadOf(output);
  console.log(`\n${title}`);
  if (process.argv.includes('--modules')) listModules(first);
  for (const file of output) {
    const when = first.includes(file) ? 'first load' : file.code ? 'on first use' : 'stylesheet';
    console.log(kB(bytesOf(file)).padStart(9), when.padEnd(13), file.fileName);
  }
  const total = first.reduce((sum, file) => sum + bytesOf(file), 0);
  console.log(`${counted}: ${kB(total)} of ${kB(limit)}`);
  if (total > limit) process.exitCode = 1;
}

for (const [component, limit] of Object.entries(LIMITS)) {
  report({
    title: `A host that imports ${component}`,
    counted: 'Script before the first move, gzipped, React apart',
    output: await bundle(component),
    limit,
  });
}
report({
  title: 'A page with the script tag',
  counted: 'Script and styles before the first move, gzipped',
  output: await bundleScriptTag(),
  limit: SCRIPT_TAG_LIMIT,
});

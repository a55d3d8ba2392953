import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import browserslist from 'browserslist';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { buildSync } from 'esbuild';
import { browserslistToTargets, bundle } from 'lightningcss';
import { defineConfig, type Options } from 'tsup';
import { LOCALE_FILES } from './locales/files';

const target = browserslistToEsbuild();
/** Under this condition core's `exports` name its source, which is built into this package. */
const conditions = ['@spider-solitaire/source'];

const [worker] = buildSync({
  entryPoints: ['src/engine/worker.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  conditions,
  target,
  write: false,
}).outputFiles;

const elementStyles = bundle({
  filename: 'src/element/element.css',
  targets: browserslistToTargets(browserslist()),
  minify: true,
}).code.toString();

function modulesIn(folder: string, prefix = ''): [string, string][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => [prefix + path.replace(/\.tsx?$/, ''), `${folder}/${path}`]);
}

// Splitting leaves imports of chunks from which nothing is used, and a host's bundler warns about
// each. Their lines stay, so that the source maps hold.
const dropBareImports: Required<Options>['plugins'][number] = {
  name: 'drop-bare-imports',
  renderChunk: (code) => ({ code: code.replace(/^import "[./]+chunk-\w+\.js";$/gm, '') }),
};

async function buildStylesheet(): Promise<void> {
  const targets = browserslistToTargets(browserslist());
  const { code, warnings } = bundle({ filename: 'src/styles/index.css', targets });
  for (const { message, loc } of warnings) console.warn(`${loc.filename}:${loc.line}: ${message}`);
  writeFileSync('dist/styles.css', code);
}

function writeLocales(): void {
  mkdirSync('dist/locales', { recursive: true });
  for (const [name, content] of Object.entries(LOCALE_FILES)) {
    writeFileSync(`dist/locales/${name}.json`, `${JSON.stringify(content, null, 2)}\n`);
  }
}

export default defineConfig({
  // Each module is an entry, core's too, and so becomes a chunk of its own. That lets a host's
  // bundler take only the modules that it needs, when it needs them.
  entry: Object.fromEntries([
    ...modulesIn('src'),
    ...modulesIn('../spider-core/src', 'spider-core/'),
  ]),
  format: 'esm',
  platform: 'browser',
  target,
  define: {
    __SEARCH_WORKER__: JSON.stringify(worker!.text),
    __ELEMENT_STYLES__: JSON.stringify(elementStyles),
  },
  esbuildOptions: (options) => void (options.conditions = conditions),
  plugins: [dropBareImports],
  async onSuccess() {
    writeLocales();
    await buildStylesheet();
  },
  sourcemap: true,
  clean: true,
  silent: true,
  dts: {
    entry: ['src/index.ts', 'src/core.ts', 'src/solver.ts', 'src/element.ts'],
    compilerOptions: {
      // `npm run typecheck` does the checking.
      noCheck: true,
      // This has core's declarations written into ours, since a host does not install core.
      paths: {
        '@spider-solitaire/core': ['../spider-core/src/index.ts'],
        '@spider-solitaire/core/*': ['../spider-core/src/*'],
      },
    },
  },
});

// Builds the script and the stylesheet. Every source module stays a file of its own, core's
// included, so that a host's bundler takes only the modules that it needs, when it needs them.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import browserslist from 'browserslist';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { buildSync } from 'esbuild';
import { browserslistToTargets, bundle } from 'lightningcss';
import { defineConfig } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';
import manifest from './package.json' with { type: 'json' };

const target = browserslistToEsbuild();
/** Under this condition core's `exports` name its source, which is still one module a file. */
const conditions = ['@spider-solitaire/source'];
const hostInstalls = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const [worker] = buildSync({
  entryPoints: ['src/engine/worker.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  conditions,
  target,
  write: false,
}).outputFiles;

const stylesheet = {
  name: 'stylesheet',
  generateBundle() {
    const targets = browserslistToTargets(browserslist());
    const { code, warnings } = bundle({ filename: 'src/styles/index.css', targets });
    for (const { message, loc } of warnings) this.warn(`${loc.filename}:${loc.line}: ${message}`);
    this.emitFile({ type: 'asset', fileName: 'styles.css', source: code });
  },
};

const removeOldScripts = {
  name: 'remove-old-scripts',
  renderStart() {
    const names = existsSync('dist') ? readdirSync('dist') : [];
    // The declarations stay, for a quick build.
    for (const name of names.filter((name) => !name.endsWith('.d.ts'))) {
      rmSync(`dist/${name}`, { recursive: true });
    }
  },
};

export default defineConfig({
  input: ['src/index.ts', 'src/core.ts', 'src/solver.ts'],
  external: (id) => hostInstalls.some((name) => id === name || id.startsWith(`${name}/`)),
  // As package.json says. Otherwise Rollup leaves bare imports, which a host's bundler warns about.
  treeshake: { moduleSideEffects: false },
  plugins: [
    nodeResolve({ exportConditions: conditions, extensions: ['.ts', '.tsx'] }),
    esbuild({ target, define: { __SEARCH_WORKER__: JSON.stringify(worker.text) } }),
    stylesheet,
    removeOldScripts,
  ],
  onwarn(warning, warn) {
    // Rollup drops "use client" from the source, and the banner puts it back.
    if (warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warning.code !== 'SOURCEMAP_ERROR')
      warn(warning);
  },
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: 'src',
    entryFileNames: ({ name }) => `${name.replace('spider-core/src/', 'spider-core/')}.js`,
    banner: ({ name }) => (name === 'index' ? '"use client";' : ''),
    sourcemap: true,
  },
});

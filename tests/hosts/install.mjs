import { execSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const NOT_SOURCE = [
  '.cache',
  '.git',
  '.next',
  '.turbo',
  'dist',
  'node_modules',
  'storybook-static',
  'test-results',
];

// Nothing of this checkout may help the host: neither its tools on PATH nor its npm script's settings.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  ),
);
env.NEXT_TELEMETRY_DISABLED = '1';
// Windows calls it Path, and only `process.env` itself ignores the case.
const PATH = Object.keys(env).find((name) => name.toUpperCase() === 'PATH');
env[PATH] = env[PATH].split(delimiter)
  .filter((folder) => !folder.startsWith(resolve('node_modules')))
  .join(delimiter);

function run(command, cwd) {
  console.log(`${basename(cwd)}$ ${command}`);
  execSync(command, { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] });
}

function copySource(from, to) {
  cpSync(from, to, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
}

/** A repository of the files as they are now, committed or not. */
function gitUrl(folder) {
  copySource(resolve('.'), folder);
  run('git init -q && git add -A', folder);
  run('git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm Snapshot', folder);
  return `@spider-solitaire/react@git+${pathToFileURL(folder)}`;
}

function tarball(name) {
  const file = readdirSync('tarballs').find((file) => file.startsWith(`spider-solitaire-${name}-`));
  return resolve('tarballs', file);
}

/** Does what examples/README.md tells a reader to do, and builds for production. */
export function install({ name, source }, folder) {
  copySource(join('examples', name), folder);
  const from = source === 'git' ? gitUrl(`${folder}-repository`) : tarball(source);
  if (source === 'git') run('npm config set allow-git=root --location=project', folder);
  run(`npm install --no-audit --no-fund --prefer-offline "${from}"`, folder);
  run('npm run -s --if-present build', folder);
}

// Runs before anything is installed, and says what to do about a Node that the tools refuse.
import { readFileSync } from 'node:fs';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const [major, minor] = process.versions.node.split('.').map(Number);

/** The range is `^20.19.0` or `>=24`. */
function allows(range) {
  const [firstMajor, firstMinor] = range.match(/\d+/g).map(Number);
  return range.startsWith('>=') ? major >= firstMajor : major === firstMajor && minor >= firstMinor;
}

if (!engines.node.split(' || ').some(allows)) {
  console.error(
    `This is Node ${process.versions.node}, and the build needs ${engines.node}.\n` +
      'Install the current LTS release from https://nodejs.org, then run the command again.',
  );
  process.exit(1);
}

// Refuses a tag that is not the packages' version, and writes the repository's address into them.
// npm takes a package from a workflow only if the package names that workflow's repository.
import { readFileSync, writeFileSync } from 'node:fs';

const PACKAGES = ['packages/spider-core', 'packages/spider-react'];
const [tag, address] = process.argv.slice(2);

for (const directory of PACKAGES) {
  const file = `${directory}/package.json`;
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  if (tag !== `v${manifest.version}`) {
    console.error(`The tag is ${tag}, but ${file} has the version ${manifest.version}.`);
    process.exit(1);
  }
  manifest.repository = { type: 'git', url: `git+${address}.git`, directory };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}

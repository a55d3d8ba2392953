// Packs both built packages into tarballs/, and checks each with publint and Are The Types Wrong.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';

const TOOLS = 'node tools/pnpm.mjs --dir tools exec';
const run = (command) => execSync(command, { stdio: ['ignore', 'inherit', 'inherit'] });

rmSync('tarballs', { recursive: true, force: true });
// pnpm, because it replaces `workspace:` versions.
execSync('node tools/pnpm.mjs --filter "./packages/*" pack --pack-destination tarballs');

for (const name of readdirSync('tarballs')) {
  run(`${TOOLS} publint run ../tarballs/${name} --strict`);
  // The packages are ESM only, on purpose.
  run(
    `${TOOLS} attw ../tarballs/${name} --ignore-rules cjs-resolves-to-esm --format table-flipped`,
  );
}
for (const name of readdirSync('tarballs')) console.log(`Packed tarballs/${name}`);

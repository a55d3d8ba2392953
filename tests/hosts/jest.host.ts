import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

test("jest: the example's tests pass with nothing on the console, as the docs give them", () => {
  const cwd = join(process.env.HOSTS_DIR!, 'jest');
  const { status, stdout, stderr } = spawnSync('npm test', { cwd, shell: true, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  expect(stdout + stderr).not.toContain('console.');
  expect(readFileSync('docs/test-your-page.md', 'utf8')).toContain(
    readFileSync(join(cwd, 'jest.config.cjs'), 'utf8'),
  );
});

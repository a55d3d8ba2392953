import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

/** Media Queries 3, which is all that Safari reads before 16.4: no range, `or` or `not (…)`. */
const FEATURE = String.raw`\([a-z-]+(: ?[\w./ -]+)?\)`;
const OLD_QUERY = new RegExp(`^(((only|not) )?(all|screen|print)|${FEATURE})( and ${FEATURE})*$`);

for (const file of ['apps/web/dist/index.html', 'packages/spider-react/dist/styles.css']) {
  test(`Safari 16.0 can parse every media query in ${file}`, () => {
    const queries = [...readFileSync(file, 'utf8').matchAll(/@media([^{]*)|media="([^"]*)/g)]
      .flatMap(([, rule, attribute]) => (rule ?? attribute).split(','))
      .map((query) => query.trim());
    expect(queries.length).toBeGreaterThan(0);
    expect(queries.filter((query) => !OLD_QUERY.test(query))).toEqual([]);
  });
}

function buildFor(SITE_URL: string, outDir: string) {
  const args = ['node_modules/vite/bin/vite.js', 'build', '--outDir', outDir];
  const env = { ...process.env, SITE_URL };
  return spawnSync(process.execPath, args, { cwd: 'apps/web', env, encoding: 'utf8' });
}

test('a link’s picture has the site’s address, and is not cached for offline play', () => {
  const folder = test.info().outputPath('site');
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  expect(buildFor('https://example.com/spider', folder).status).toBe(0);
  expect(read('index.html')).toContain(
    '<meta property="og:image" content="https://example.com/spider/preview.jpg"/>',
  );
  expect(read('404.html')).toContain('href="https://example.com/spider/?lang=en"');
  expect(read('sw.js')).not.toMatch(/preview\.jpg|404\.html/);
});

test('the picture is as large as the page says', async ({ page }) => {
  await page.goto('/');
  const content = (name: string) => page.locator(`[property="${name}"]`).getAttribute('content');
  const size = await page.evaluate(
    async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url!)).blob());
      return [width, height].map(String);
    },
    await content('og:image'),
  );
  expect(size).toEqual([await content('og:image:width'), await content('og:image:height')]);
});

test('a SITE_URL that is no address stops the build', () => {
  const { status, stderr } = buildFor('example.com', test.info().outputPath('site'));
  expect(status).toBe(1);
  expect(stderr).toContain('SITE_URL must be like https://example.com/spider/, not "example.com"');
});

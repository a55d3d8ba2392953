import { readFileSync } from 'node:fs';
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

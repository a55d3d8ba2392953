// `/element`, as the tarball gives it to React 18 and a git install to React 19.
import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fromMenu } from '../browser/dialogs/support';
import { staticHost } from '../browser/site/static-host';
import { formatPosition, newGame, ONE_FROM_WIN } from '../browser/support/games';
import { button, clickCard, expectTable } from '../browser/support/table';
import { expect, test } from '../browser/support/test';

test.use({ reducedMotion: 'reduce' });

for (const name of ['vite-react-18', 'vite-react-19']) {
  const folder = join(process.env.HOSTS_DIR!, name);
  const run = (command: string): string => execSync(command, { cwd: folder, encoding: 'utf8' });

  test(`${name}: a server can import the element`, () => {
    const code = `import('@spider-solitaire/react/element').then(() => console.log('imported'))`;
    expect(run(`node -e "${code}"`)).toContain('imported');
  });

  test(`${name}: the element has types and styles, and tells of a win`, async ({ page }) => {
    cpSync(join(import.meta.dirname, 'element-page'), join(folder, 'element'), { recursive: true });
    run('npx --no -- tsc -p element');
    run('npx --no -- vite build element');
    const host = await staticHost(join(folder, 'element/dist'), '/');
    await page.goto(host.url);
    await expectTable(page, newGame({ suits: 2, deal: 123 }));
    await expect(page.locator('[data-spider]')).toHaveCSS('background-color', 'rgb(23, 105, 74)');
    await expect(button(page, 'undo')).toContainText('Deshacer');

    await fromMenu(page, 'open-game');
    await page.getByRole('textbox').fill(formatPosition(ONE_FROM_WIN));
    await button(page, 'play-game').click();
    await expectTable(page, ONE_FROM_WIN);
    await clickCard(page, 1);
    await expect(page.locator('output')).toHaveText('Won in 1');
    host.close();
  });
}

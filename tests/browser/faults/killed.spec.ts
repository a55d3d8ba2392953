// A browser that is killed, and a tab that is closed, straight after play.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, expect, test, type Page } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../../../tools/find-chromium.mjs';
import { dialog, figure, fromMenu, PLAIN } from '../dialogs/support';
import { dailyDeal, newGame, reduce, saveGame, winningLine, type Action } from '../support/games';
import { KEY, section } from '../support/stored';
import { button, expectTable, openGame, stat } from '../support/table';

/** A Chromium of our own, in a process group that can be killed whole. */
async function launch(profile: string) {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const flags = [
    '--headless',
    '--no-first-run',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
  ];
  const child = spawn(findChromium(), [...CHROMIUM_ARGS, ...sandbox, ...flags, 'about:blank'], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const address = await new Promise<string>((resolve) =>
    child.stderr.on('data', (text) => /ws:\S+/.test(text) && resolve(/ws:\S+/.exec(text)![0])),
  );
  const browser = await chromium.connectOverCDP(address);
  return {
    page: await browser.contexts()[0].newPage(),
    async kill() {
      process.kill(-child.pid!, 'SIGKILL');
      await once(child, 'exit');
    },
  };
}

const DAY = { year: 2027, month: 3, day: 1 };
const DAILY = newGame({ suits: 1, deal: dailyDeal(1, DAY) });
const START = newGame({ suits: 1, deal: 29 });

test.use(PLAIN);

/** Plays in a browser of its own, which is then killed with no warning. */
async function visit(profile: string, play: (page: Page) => Promise<void>) {
  const { page, kill } = await launch(profile);
  try {
    await page.clock.setFixedTime(new Date(DAY.year, DAY.month - 1, DAY.day, 12));
    await play(page);
  } finally {
    await kill();
  }
}

const dispatch = (page: Page, action: object) =>
  page.evaluate((action) => window['harness'].spider.dispatch(action), action);

test('a browser killed a second after a win has kept the moves, the win and the streak', async ({
  baseURL,
}, info) => {
  test.skip(process.platform === 'win32', 'It kills a process group');
  const profile = info.outputPath('profile');
  const line = winningLine(DAILY);
  await visit(profile, async (page) => {
    await page.goto(`${baseURL}/harness/?props={}`);
    await fromMenu(page, 'daily');
    await dialog(page).locator('[data-level="1"]').click();
    await button(page, 'sound').click();
    for (const action of line) await dispatch(page, action);
    await page.waitForTimeout(1000);
  });

  await visit(profile, async (page) => {
    await page.goto(`${baseURL}/harness/?props={}`);
    await expect(button(page, 'sound')).toHaveAttribute('aria-pressed', 'true');
    await fromMenu(page, 'my-games', 'records');
    await expect(figure(page, 'wins')).toHaveText('1');
    for (const action of ['back', 'back', 'daily']) await button(dialog(page), action).click();
    await expect(figure(page, 'streak')).toHaveText('1');
    for (const action of ['back', 'my-games']) await button(dialog(page), action).click();
    await expect(dialog(page).getByRole('listitem')).toContainText(`${line.length} moves`);
    expect(await section(page, 'games')).toMatchObject([
      [expect.any(String), [{ save: saveGame(line.reduce(reduce, DAILY)) }]],
    ]);
  });
});

test('a browser killed in mid-game opens at the last move, redo included', async ({
  baseURL,
}, info) => {
  test.skip(process.platform === 'win32', 'It kills a process group');
  const profile = info.outputPath('profile');
  await visit(profile, async (page) => {
    await page.goto(`${baseURL}/?suits=1&deal=29&lang=en`);
    await expect(stat(page, 'moves')).toHaveText('0');
    for (const key of 'ddu') await page.keyboard.press(key);
    await page.waitForTimeout(1000);
  });

  await visit(profile, async (page) => {
    await page.goto(`${baseURL}/harness/?props={}`);
    await expect(stat(page, 'moves')).toHaveText('3');
    await button(page, 'redo').click();
    const actions = ['deal', 'deal', 'undo', 'redo'].map((type) => ({ type }) as Action);
    await expectTable(page, actions.reduce(reduce, START));
  });
});

for (const [how, leave] of Object.entries({
  'is closed': 'window.close()',
  'goes to another page': 'location.replace("about:blank")',
})) {
  test(`a tab that ${how} in the same instant as a move has kept it, ten times of ten`, async ({
    page,
    context,
  }) => {
    const line = winningLine(START);
    await openGame(page, START, { storageKey: KEY });
    const address = page.url();
    await page.goto('/harness/');
    for (let moves = 0; moves < 10; moves++) {
      // Only a tab that a script has opened may close itself.
      const opening = context.waitForEvent('page');
      await page.evaluate((address) => void open(address), address);
      const tab = await opening;
      await expect(stat(tab, 'moves')).toHaveText(String(moves));
      const leaving = tab.waitForEvent(how === 'is closed' ? 'close' : 'load');
      const move = `harness.spider.dispatch(${JSON.stringify(line[moves])})`;
      await tab.evaluate(`setTimeout(() => { ${move}; ${leave} })`);
      await leaving;
      await tab.close();
    }
    await page.goto(address);
    await expectTable(page, line.slice(0, 10).reduce(reduce, START));
  });
}

test('a tab that is closed straight after the last of many quick moves has kept the win', async ({
  page,
  context,
}) => {
  await openGame(page, START, { storageKey: KEY });
  await page.evaluate(async (line) => {
    for (const action of line) {
      await new Promise((resolve) => setTimeout(resolve));
      window['harness'].spider.dispatch(action);
    }
  }, winningLine(START));
  await page.close();

  const next = await context.newPage();
  await openGame(next);
  await fromMenu(next, 'my-games', 'records');
  await expect(figure(next, 'wins')).toHaveText('1');
});

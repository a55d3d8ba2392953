import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../../../tools/find-chromium.mjs';
import { newGame, reduce, type Action } from '../support/games';
import { expectTable, stat, statusRegion } from '../support/table';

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

test('a killed browser leaves the game whole, at the last action that reached the disk', async ({
  baseURL,
}, info) => {
  test.skip(process.platform === 'win32', 'It kills a process group');
  const profile = info.outputPath('profile');
  const keys = [...'dddududuudd'];
  const SURELY_SAVED = 3;
  const isOnDisk = (text: string) => {
    const folder = join(profile, 'Default/Local Storage/leveldb');
    return readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(text));
  };

  const first = await launch(profile);
  try {
    await first.page.goto(`${baseURL}/?suits=2&deal=8&lang=en`);
    await expect(stat(first.page, 'moves')).toHaveText('0');
    for (const [index, key] of keys.entries()) {
      await first.page.keyboard.press(key);
      if (index + 1 !== SURELY_SAVED) continue;
      // Chromium writes localStorage to the disk seconds later, when it chooses.
      await expect(() => expect(isOnDisk(`"moves":${SURELY_SAVED}}`)).toBe(true)).toPass({
        timeout: 70_000,
      });
    }
  } finally {
    await first.kill();
  }

  const { page, kill } = await launch(profile);
  try {
    await page.goto(`${baseURL}/?lang=en`);
    await expect(page.locator('[data-card]')).toHaveCount(104);
    const moves = Number(await stat(page, 'moves').innerText());
    expect(moves).toBeGreaterThanOrEqual(SURELY_SAVED);
    const actions = keys
      .slice(0, moves)
      .map((key) => ({ type: key === 'd' ? 'deal' : 'undo' }) as Action);
    await expectTable(page, actions.reduce(reduce, newGame({ suits: 2, deal: 8 })));
    await expect(statusRegion(page)).not.toContainText('damaged');
  } finally {
    await kill();
  }
});

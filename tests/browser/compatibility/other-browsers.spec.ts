import { expect, test } from '@playwright/test';
import { findOnPath } from '../../../tools/find-chromium.mjs';
import { staticHost } from '../site/static-host';
import { bestMove, newGame, reduce, view, winningLine } from '../support/games';
import { startFirefox, startWebKit, type Driver } from './drivers';

const BROWSERS = [
  {
    name: 'Firefox',
    path: process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']),
    start: startFirefox,
    advice: 'Put Firefox on PATH or in FIREFOX_PATH',
  },
  {
    name: 'WebKit',
    path: findOnPath(['Xvfb']) && findOnPath(['WebKitWebDriver']),
    start: startWebKit,
    advice: 'Install webkit2gtk-driver and xvfb',
  },
];

const until = (read: () => Promise<unknown>) => expect.poll(read, { intervals: [30] });

const expectPresent = (browser: Driver, selector: string) =>
  until(() => browser.evaluate((one) => !!document.querySelector(one), selector)).toBe(true);

/** Just inside the top edge, which shows even of a covered card. */
const topOf = (browser: Driver, selector: string) =>
  browser.evaluate((one) => {
    const { x, y, width } = document.querySelector(one)!.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + 6) };
  }, selector);

/** The count of moves, once the cards have come to rest. */
const movesAtRest = (browser: Driver) =>
  browser.evaluate(() =>
    document.getAnimations().every((one) => one instanceof CSSAnimation)
      ? document.querySelector('[data-stat="moves"]')?.textContent
      : null,
  );

const collectErrors = (browser: Driver) =>
  browser.evaluate(() => {
    const note = (text: unknown) => (sessionStorage.errors = `${text}`);
    addEventListener('error', ({ message }) => note(message));
    addEventListener('unhandledrejection', ({ reason }) => note(reason));
    console.error = note;
  });

async function pressButton(browser: Driver, action: string) {
  await expectPresent(browser, `[data-action="${action}"]`);
  await browser.press(await topOf(browser, `[data-action="${action}"]`));
}

const turnOffAnimation = (browser: Driver) =>
  browser.evaluate(
    (settings) => localStorage.setItem('spider-solitaire:settings', settings),
    JSON.stringify({ version: 1, speed: 'off' }),
  );

async function playWholeGame(browser: Driver) {
  let game = newGame({ suits: 1, deal: 29 });
  let lastClicked: number | undefined;
  for (const [index, action] of winningLine(game).entries()) {
    await until(() => movesAtRest(browser)).toBe(String(view(game).moves));
    if (index === 10) {
      // Motion has been seen to work by now, and the rest goes several times faster without it.
      await turnOffAnimation(browser);
      await browser.reload();
      await collectErrors(browser);
      await until(() => movesAtRest(browser)).toBe(String(view(game).moves));
    }
    if (action.type === 'deal') {
      await browser.type('d');
    } else {
      const place = view(game).columns[action.from].length - action.count;
      const card = await topOf(browser, `[data-pile="${action.from}"][data-index="${place}"]`);
      // Two quick clicks in one column could be a double click, which plays one move.
      const isClick =
        action.from !== lastClicked && index % 2 === 0 && bestMove(game, action)?.to === action.to;
      if (isClick) lastClicked = action.from;
      const column = isClick ? undefined : await topOf(browser, `[data-column="${action.to}"]`);
      await browser.press(card, column);
    }
    game = reduce(game, action);
  }
}

for (const { name, path, start, advice } of BROWSERS) {
  test.describe(name, () => {
    test.skip(!path && !process.env.CI, advice);
    let browser: Driver;
    test.beforeAll(async () => {
      expect(path, advice).toBeTruthy();
      browser = await start(path!);
    });
    test.afterAll(() => browser?.close());

    test('a hint, a reload, and a whole game by clicks and drags', async ({ baseURL }) => {
      test.setTimeout(200_000);
      await browser.goto(`${baseURL}/?suits=1&deal=29&lang=en`);
      await collectErrors(browser);
      await expectPresent(browser, '[data-card]');
      const felt = await browser.evaluate(
        () => getComputedStyle(document.querySelector('[data-spider]')!).backgroundColor,
      );
      expect(felt).toMatch(/^rgb\(/);

      await pressButton(browser, 'hint');
      await expectPresent(browser, '[data-hinted]');
      // A click on a hinted card would play the hint, and not the winning line.
      await browser.reload();
      await collectErrors(browser);

      await playWholeGame(browser);
      await expectPresent(browser, '[data-status="won"] [role="dialog"]');
      expect(await browser.evaluate(() => sessionStorage.getItem('errors'))).toBeNull();

      await browser.reload();
      await until(() => movesAtRest(browser)).toBe('0');
      for (const action of ['menu', 'my-games', 'records']) await pressButton(browser, action);
      await expectPresent(browser, '[data-figure="wins"]');
      expect(
        await browser.evaluate(() => document.querySelector('[data-figure="wins"]')!.textContent),
      ).toBe('1');
    });

    test('a game and a setting are there after leaving the page at once', async ({ baseURL }) => {
      await browser.goto(`${baseURL}/harness/?props={"storageKey":"left"}`);
      await until(() => movesAtRest(browser)).toBe('0');
      await pressButton(browser, 'sound');
      for (const moves of ['1', '2', '3', '4', '5']) {
        await browser.evaluate(() =>
          setTimeout(() => {
            window['harness'].spider.dispatch({ type: 'deal' });
            // The games must not depend on it.
            localStorage.clear();
            document.body.className = 'before-reload';
            location.reload();
          }),
        );
        await expect(() => until(() => movesAtRest(browser)).toBe(moves)).toPass({
          timeout: 15_000,
        });
        await expect(() => expectPresent(browser, 'body:not(.before-reload) [data-face]')).toPass();
        expect(
          await browser.evaluate(() => document.querySelector('[data-stat="moves"]')!.textContent),
        ).toBe(moves);
      }
      await expectPresent(browser, '[data-action="sound"][aria-pressed="true"]');
    });

    // These browsers remember that a module failed, so trying again is not enough.
    test('after a script has failed, the offered reload brings the menu and the game', async () => {
      const site = await staticHost('apps/web/dist', '/');
      try {
        // With no service worker, every script comes from the server.
        site.failing = /Panels|sw\.js/;
        await browser.goto(`${site.url}?suits=1&deal=7&lang=en`);
        await until(() => movesAtRest(browser)).toBe('0');
        await browser.type('d');
        await until(() => movesAtRest(browser)).toBe('1');
        await pressButton(browser, 'menu');
        await expectPresent(browser, '[data-spider] [data-action="reload"]');

        site.failing = /sw\.js/;
        await browser.evaluate(() => (document.body.className = 'before-reload'));
        await pressButton(browser, 'reload');
        await expect(() => expectPresent(browser, 'body:not(.before-reload)')).toPass();
        await until(() => movesAtRest(browser)).toBe('1');
        await pressButton(browser, 'menu');
        await expectPresent(browser, '[role="dialog"]');
      } finally {
        site.close();
      }
    });
  });
}

// Playwright drives only its own build of Firefox, so the system's is driven over WebDriver BiDi.
import { test as base, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../../tools/find-chromium.mjs';
import { bestMove, newGame, reduce, view, winningLine } from '../support/games';

const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']);

base('in Firefox: a hint, a reload, and a whole game by clicks and drags', async ({ baseURL }) => {
  base.skip(!executablePath && !process.env.CI, 'No Firefox on PATH or in FIREFOX_PATH');
  base.setTimeout(300_000);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`${baseURL}/?suits=1&deal=29&lang=en`);
    await page.waitForSelector('[data-card]');
    await page.click('[data-action="hint"]');
    await page.waitForSelector('[data-hinted]');

    const top = (selector: string) =>
      page.$eval(selector, (element) => {
        const { x, y, width } = element.getBoundingClientRect();
        return [x + width / 2, y + 2] as const;
      });
    let game = newGame({ suits: 1, deal: 29 });
    for (const [index, action] of winningLine(game).entries()) {
      if (index === 10) await page.reload();
      await page.waitForFunction(
        (moves) =>
          document.querySelector('[data-stat="moves"]')?.textContent === String(moves) &&
          !document.querySelector('[data-turning]') &&
          document.getAnimations().every((one) => one instanceof CSSAnimation),
        {},
        view(game).moves,
      );
      if (action.type === 'deal') {
        await page.keyboard.press('d');
      } else {
        const place = view(game).columns[action.from].length - action.count;
        await page.mouse.move(
          ...(await top(`[data-pile="${action.from}"][data-index="${place}"]`)),
        );
        await page.mouse.down();
        if (index % 2 || bestMove(game, action)?.to !== action.to) {
          await page.mouse.move(...(await top(`[data-column="${action.to}"]`)), { steps: 3 });
        }
        await page.mouse.up();
      }
      game = reduce(game, action);
    }
    await page.waitForSelector('[data-status="won"] [role="dialog"]');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

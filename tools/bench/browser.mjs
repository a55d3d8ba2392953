// The built demo against a bare control page, at 4× CPU throttle.
// See docs/internals/performance.md.
// Usage: [DEAL=8] node tools/bench/browser.mjs [drag] [tap] [drop] [idle] [long]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { bestMove, legalMoves, newGame, reduce, saveGame, view } from '@spider-solitaire/core';
import { CHROMIUM_ARGS, findChromium } from '../find-chromium.mjs';
import { median, probe } from './probes.mjs';

const PORT = 4179;
const DEAL = Number(process.env.DEAL ?? 8);
const ROUNDS = 5;
const TURNS = 40;
const wanted = (name) => process.argv.length === 2 || process.argv.includes(name);

/** What a player might tap: cards that do not lie on their next rank, and have somewhere to go. */
function tapsIn(game) {
  const rank = ({ face }) => 'A23456789TJQK'.indexOf(face?.[0]);
  return legalMoves(game)
    .filter(({ from, count }) => {
      const [under, head] = view(game).columns[from].slice(-count - 1);
      return head && rank(under) !== rank(head) + 1;
    })
    .map((pick) => bestMove(game, pick))
    .filter(Boolean);
}

/** Four suits, with every such move made before each of three deals. */
function midGame(number) {
  let game = newGame({ suits: 4, deal: number });
  for (let deal = 0; deal < 3; deal++) {
    for (let move; (move = tapsIn(game)[0]);) game = reduce(game, move);
    game = reduce(game, { type: 'deal' });
  }
  return game;
}

/** The same table after 4 moves and after 4,998: a card goes to and fro between two parents. */
function shortAndLong() {
  for (let deal = 1; ; deal++) {
    const game = reduce(newGame({ suits: 4, deal }), { type: 'deal' });
    for (const first of legalMoves(game)) {
      const start = reduce(game, first);
      const there = bestMove(start, { from: first.to, count: first.count });
      const back = there && bestMove(reduce(start, there), { from: there.to, count: there.count });
      if (back?.to !== first.to) continue;
      const after = (pairs) => Array(pairs).fill([there, back]).flat().reduce(reduce, start);
      return { short: after(1), long: after(2498), moves: [there, back] };
    }
  }
}

async function open(browser, game, settings = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  if (game) {
    // Version 1 of a stored game, which every release opens.
    const stored = {
      version: 1,
      id: 'bench',
      at: 1,
      revision: 9,
      restarts: 0,
      timeMs: 0,
      helped: false,
      ranked: true,
    };
    await page.addInitScript(
      (values) => {
        for (const [key, value] of Object.entries(values)) {
          localStorage.setItem(`spider-solitaire:${key}`, JSON.stringify(value));
        }
      },
      {
        settings: { version: 1, ...settings },
        'game:4': { ...stored, game: JSON.parse(saveGame(game)) },
      },
    );
    await page.goto(`http://127.0.0.1:${PORT}/`);
    await page.waitForSelector('[data-suits="4"] [data-card]');
  } else {
    await page.setContent(readFileSync(new URL('control.html', import.meta.url), 'utf8'));
  }
  async function topOf(selector, nth = -1) {
    const { x, y, width } = await page
      .locator(game ? selector : '#card')
      .nth(game ? nth : 0)
      .boundingBox();
    return { x: x + width / 2, y: y + 12 };
  }
  const pointOf = ({ from, count }) => topOf(`[data-pile="${from}"]`, -count);
  return { page, topOf, pointOf, ...(await probe(page)) };
}

function report(name, ours, theirs, against = 'control') {
  const [a, b] = [median(ours), median(theirs)];
  console.log(
    `${name}: ${a.toFixed(2)} ms, ${against} ${b.toFixed(2)} ms, ratio ${(a / b).toFixed(2)}`,
  );
}

/** Alternates between the two, so that a busy moment of the machine falls on both. */
async function paired(times, first, second) {
  const samples = [[], []];
  for (let turn = 0; turn < times; turn++) {
    samples[0].push(await first(turn));
    samples[1].push(await second(turn));
  }
  return samples;
}

const server = spawn(process.execPath, ['tests/browser/harness/serve.mjs', PORT], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
try {
  await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  const game = midGame(DEAL);
  const taps = tapsIn(game);
  const demo = await open(browser, game);
  const control = await open(browser);
  console.log(`Chromium ${browser.version()}, 4× CPU throttle, 1280×800, deal ${DEAL}`);
  console.log(`DOM elements in the game: ${await demo.page.locator('[data-spider] *').count()}`);

  if (wanted('drag')) {
    const drag = (side) => async (turn) =>
      side.dragMoveMs(await side.pointOf(taps[turn % taps.length]));
    report('Drag move', ...(await paired(ROUNDS, drag(demo), drag(control))));
  }
  const tapControl = async () => control.tapMs(await control.topOf());
  /** Fails unless `work` makes this many moves, since a refused one would be quick. */
  async function making(count, work) {
    const moves = async () => Number(await demo.page.locator('[data-stat="moves"]').innerText());
    const before = await moves();
    await work();
    if ((await moves()) !== before + count) throw new Error('Some presses made no move');
  }
  if (wanted('tap')) {
    const undos = [];
    async function tapAndUndo(turn) {
      const ms = await demo.tapMs(await demo.pointOf(taps[turn % taps.length]));
      undos.push(await demo.tapMs(await demo.topOf('[data-action="undo"]')));
      return ms;
    }
    await making(2 * TURNS, async () => {
      const [ours, theirs] = await paired(TURNS, tapAndUndo, tapControl);
      report('Tap to paint', ours, theirs);
      report('Undo to paint', undos, theirs);
    });
  }
  if (wanted('drop')) {
    async function dropAndUndo(turn) {
      const move = taps[turn % taps.length];
      const target = await demo.topOf(`[data-column="${move.to}"]`);
      const ms = await demo.dropMs(await demo.pointOf(move), { ...target, y: target.y + 200 });
      await demo.page.keyboard.press('u');
      await demo.page.waitForTimeout(350);
      return ms;
    }
    const dropControl = async () => control.dropMs(await control.topOf(), { x: 400, y: 400 });
    await making(2 * TURNS, async () =>
      report('Drop to paint', ...(await paired(TURNS, dropAndUndo, dropControl))),
    );
  }
  if (wanted('idle')) {
    await demo.page.keyboard.press('u');
    await demo.page.waitForTimeout(3000);
    await control.page.evaluate(() => window.startClock());
    const idle = (side) => () => side.idleMsPerSecond();
    report('Idle for a second, with a clock', ...(await paired(3, idle(demo), idle(control))));
  }
  if (wanted('long')) {
    const { short, long, moves } = shortAndLong();
    const tap = (side) => async (turn) => side.tapMs(await side.pointOf(moves[turn % 2]));
    const sides = [await open(browser, long), await open(browser, short)];
    report(
      'Tap to paint from move 5,000',
      ...(await paired(TURNS, ...sides.map(tap))),
      'from move 5',
    );
  }
} finally {
  await browser.close();
  server.kill();
}

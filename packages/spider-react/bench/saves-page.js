import { legalMoves, loadGame, newGame, reduce, stepsOf } from '@spider-solitaire/core';
import { createElement, createRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { longSave } from '../../spider-core/test/text/long-save';
import { ALL_FEATURES } from '../src/features';
import { commandsOf } from '../src/hook/commands';
import { Session } from '../src/session/session';
import { SpiderSolitaire } from '../src/SpiderSolitaire';

const ROUNDS = 101;
const COPIES = 20;
const UNDO = { type: 'undo' };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Number(value.toFixed(2));
const pause = () => new Promise((resolve) => setTimeout(resolve, 5));

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of what each trial returns. They take turns, so that a busy machine slows all alike. */
async function medians(trials) {
  const times = trials.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, trial] of trials.entries()) {
      await pause();
      times[index].push(await trial());
    }
  }
  return times.map(median);
}

/** The hook's commands with no React, once the first game is on the table. */
async function opened(storageKey, defaultGame) {
  const session = new Session(
    { storageKey, defaultGame, defaultSuits: 1 },
    { features: ALL_FEATURES, defaultSettings: {}, isPaused: false, isInSight: true },
  );
  session.open(window);
  await new Promise((resolve) => session.whenReady(resolve));
  async function close() {
    await session.flush();
    session.close();
  }
  return { ...commandsOf(session), listen: session.publisher.listen, close };
}

/** The whole component, once its cards are drawn. */
async function mounted(storageKey) {
  const box = document.createElement('div');
  const root = createRoot(box);
  const ref = createRef();
  await new Promise((resolve) => {
    const drawn = new MutationObserver(() => {
      if (box.querySelector('[data-face]')) resolve(drawn.disconnect());
    });
    drawn.observe(box, { childList: true, subtree: true });
    flushSync(() => root.render(createElement(SpiderSolitaire, { storageKey, ref })));
  });
  const { getGame, dispatch, flush } = ref.current;
  async function close() {
    await flush();
    root.unmount();
  }
  return { getGame, dispatch: (action) => flushSync(() => dispatch(action)), flush, close };
}

function play(spider, action) {
  if (spider.dispatch(action)) throw new Error('Not played');
}

async function playAndSave(spider, action) {
  play(spider, action);
  if (!(await spider.flush())) throw new Error('Not saved');
}

async function timeOpening(open, key) {
  let spider;
  const time = await timed(async () => (spider = await open(key)));
  if (stepsOf(spider.getGame()).length === 0) throw new Error('Not the stored game');
  await spider.close();
  return time;
}

/** Takes the last step back, and times making it again, until the database has it. */
async function timeMove(spider) {
  const step = stepsOf(spider.getGame()).at(-1);
  await playAndSave(spider, UNDO);
  return timed(() => playAndSave(spider, step));
}

/** The same, but only what the page itself does: the move, and handing its write to the database. */
async function timeMoveInPage(spider) {
  const step = stepsOf(spider.getGame()).at(-1);
  await playAndSave(spider, UNDO);
  const { commit } = IDBTransaction.prototype;
  const time = await timed(
    () =>
      new Promise((resolve) => {
        IDBTransaction.prototype.commit = function () {
          resolve(commit.call(this));
        };
        play(spider, step);
      }),
  );
  IDBTransaction.prototype.commit = commit;
  await spider.flush();
  return time;
}

/** A backup with this many results, and no game. */
function backupWithResults(count) {
  const results = Array.from({ length: count }, (_, index) => {
    const at = Date.UTC(2020, 0) + index * 3_600_000;
    const outcome = index % 3 ? 'won' : 'lost';
    const figures = { score: 1100 + (index % 90), moves: 200 - (index % 90), timeMs: 400_000 };
    return [`result${index}`, { suits: 1, outcome, ...figures, unaided: false, at, order: at }];
  });
  const library = { version: 1, results: Object.fromEntries(results) };
  return JSON.stringify({ format: 'spider-backup', version: 3, settings: {}, library });
}

/** Stores games of 41 actions, of which half are given up, and enough results to make up `results`. */
async function storeGames(key, games, results) {
  const spider = await opened(key);
  const givenUp = Math.floor(games / 2);
  await spider.importBackup(backupWithResults(results - givenUp));
  for (let deal = 1; deal <= games; deal++) {
    const start = newGame({ suits: 1, deal: 1000 + games - deal });
    spider.openGame(start);
    const [move = { type: 'deal' }] = legalMoves(start);
    for (let tries = 0; tries < 20; tries++) for (const each of [move, UNDO]) play(spider, each);
    await playAndSave(spider, move);
    if (deal <= givenUp) spider.newGame();
  }
  await spider.close();

  const next = await opened(key);
  const { wins, losses } = await next.getRecords(1);
  const { length } = await next.getGames();
  if (length !== games || wins + losses !== results) {
    throw new Error(`${length} games and ${wins + losses} results are stored`);
  }
  await next.close();
}

export async function byLibrarySize() {
  const keys = ['one', 'many'];
  await storeGames('one', 1, 0);
  await storeGames('many', 200, 5000);
  const rows = {};
  async function compare(name, subjects, trial) {
    const [one, many] = await medians(subjects.map((subject) => () => trial(subject)));
    rows[name] = {
      '1 game, ms': rounded(one),
      '200 games and 5,000 results, ms': rounded(many),
      ratio: rounded(many / one),
    };
  }
  for (const [open, kind] of [
    [opened, ''],
    [mounted, ', rendered'],
  ]) {
    await compare(`Start-up${kind}`, keys, (key) => timeOpening(open, key));
    const spiders = [await open('one'), await open('many')];
    await compare(`A move${kind}`, spiders, timeMoveInPage);
    await compare(`A move until it is stored${kind}`, spiders, timeMove);
    for (const { close } of spiders) await close();
  }
  return rows;
}

async function heapBytes() {
  await globalThis.gc({ type: 'major', execution: 'async' });
  return performance.memory.usedJSHeapSize;
}

async function bytesHeld(key) {
  const before = await heapBytes();
  const copies = await Promise.all(Array.from({ length: COPIES }, () => opened(key)));
  const bytes = ((await heapBytes()) - before) / COPIES;
  for (const { close } of copies) await close();
  return bytes;
}

/** Stores a game of this many steps, and leaves it open. */
async function longGame(key, steps) {
  const game = loadGame(longSave(steps)).value;
  const spider = await opened(key, reduce(game, UNDO));
  await playAndSave(spider, stepsOf(game).at(-1));
  return spider;
}

export async function byLength() {
  const lengths = [5, 1000, 10_000, 100_000];
  const keys = lengths.map((steps) => `steps-${steps}`);
  const spiders = await Promise.all(keys.map((key, index) => longGame(key, lengths[index])));
  const moves = await medians(spiders.map((spider) => () => timeMove(spider)));
  for (const { close } of spiders) await close();
  const loads = await medians(keys.map((key) => () => timeOpening(opened, key)));
  const rows = [];
  for (const [index, steps] of lengths.entries()) {
    rows.push({
      steps,
      'start-up, ms': rounded(loads[index]),
      'heap, kB': Math.round((await bytesHeld(keys[index])) / 1000),
      'a move until it is stored, ms': rounded(moves[index]),
    });
  }
  return rows;
}

/** From the solver's answer to the stored game. The search is left out, so its worker is a stand-in. */
export async function rewind() {
  const STEPS = 10_000;
  let answeredAt;
  globalThis.Worker = class {
    postMessage({ id }) {
      setTimeout(() => {
        answeredAt = performance.now();
        this.onmessage({ data: { id, answer: { winnable: 0, lost: 1 } } });
      });
    }
    terminate() {}
  };
  await (await longGame('loaded', STEPS)).close();

  async function timeRewind() {
    const spider = await longGame('rewind', STEPS);
    await new Promise((resolve) => {
      spider.listen(({ type }) => type === 'action' && resolve());
      spider.rewind();
    });
    const isStored = await spider.flush();
    const time = performance.now() - answeredAt;
    if (stepsOf(spider.getGame()).length > 0 || !isStored) throw new Error('Not rewound');
    await spider.clear();
    await spider.close();
    return time;
  }
  const [load, back] = await medians([() => timeOpening(opened, 'loaded'), timeRewind]);
  const row = { 'start-up, ms': rounded(load), 'rewind, ms': rounded(back) };
  return [{ steps: STEPS, ...row, ratio: rounded(back / load) }];
}

import { legalMoves, loadGame, newGame, reduce, stepsOf } from '@spider-solitaire/core';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { longSave } from '../../spider-core/test/text/long-save';
import { createSession } from '../src/session/session';
import { SpiderSolitaire } from '../src/SpiderSolitaire';

const ROUNDS = 101;
const COPIES = 20;
const UNDO = { type: 'undo' };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Number(value.toFixed(2));
const pause = () => new Promise((resolve) => setTimeout(resolve, 5));

function timed(work) {
  const start = performance.now();
  work();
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

function opened(storageKey, defaultGame) {
  const options = { storageKey, defaultGame, defaultSuits: 1, offersFinish: () => false };
  const session = createSession(options);
  return { ...session, close: session.open() };
}

function play(session, action) {
  const refusal = session.dispatch(action);
  if (refusal || session.getState().saveStatus !== 'saved') throw new Error('Not played and saved');
}

function timeOpening(key, defaultGame) {
  let session;
  const time = timed(() => (session = opened(key, defaultGame)));
  if (stepsOf(session.getState().game).length === 0) throw new Error('Not the stored game');
  session.close();
  return time;
}

function timeMounting(storageKey, defaultGame) {
  const box = document.createElement('div');
  const root = createRoot(box);
  const game = createElement(SpiderSolitaire, { storageKey, defaultGame });
  const time = timed(() => flushSync(() => root.render(game)));
  if (box.querySelectorAll('[data-card]').length !== 104) throw new Error('Not drawn');
  root.unmount();
  return time;
}

/** Takes the last step back, and times making it again. */
function timeMove(session) {
  const step = stepsOf(session.getState().game).at(-1);
  play(session, UNDO);
  return timed(() => play(session, step));
}

/** Stores this many games of 40 actions, half of them given up. Returns the start of the last. */
async function storeGames(key, count) {
  const session = opened(key);
  let start;
  for (let deal = 1; deal <= count; deal++) {
    start = newGame({ suits: 1, deal: 1000 + count - deal });
    session.openGame(start);
    const [move = { type: 'deal' }] = legalMoves(start);
    for (let tries = 0; tries < 20; tries++) for (const each of [move, UNDO]) play(session, each);
    play(session, move);
    if (deal <= count / 2) session.newGame();
  }
  await session.flush();
  session.close();
  const { games } = JSON.parse(localStorage.getItem(`${key}:games`));
  if (games.length !== count) throw new Error(`${games.length} games are stored, not ${count}`);
  return start;
}

export async function byGamesStored() {
  const keys = ['one', 'many'];
  await storeGames('one', 1);
  const link = await storeGames('many', 200);
  const rows = {};
  async function compare(name, subjects, trial) {
    const [one, many] = await medians(subjects.map((subject) => () => trial(subject)));
    rows[name] = {
      '1 game, ms': rounded(one),
      '200, ms': rounded(many),
      ratio: rounded(many / one),
    };
  }
  await compare('Start-up', keys, (key) => timeOpening(key));
  await compare('Start-up, rendered', keys, (key) => timeMounting(key));
  await compare('From a link', keys, (key) => timeOpening(key, link));
  await compare('From a link, rendered', keys, (key) => timeMounting(key, link));
  // A link reads the list, which is then in memory, as it is in most play.
  const sessions = keys.map((key) => opened(key, link));
  await compare('A move and its save', sessions, timeMove);
  for (const { close } of sessions) close();
  return rows;
}

function heapBytes() {
  globalThis.gc();
  return performance.memory.usedJSHeapSize;
}

function bytesHeld(key) {
  const before = heapBytes();
  const copies = Array.from({ length: COPIES }, () => opened(key));
  const bytes = (heapBytes() - before) / COPIES;
  for (const { close } of copies) close();
  return bytes;
}

/** Stores a game of this many steps, and leaves it open. */
function longGame(key, steps) {
  const game = loadGame(longSave(steps)).value;
  const session = opened(key, reduce(game, UNDO));
  play(session, stepsOf(game).at(-1));
  return session;
}

export async function byLength() {
  const lengths = [5, 1000, 10_000, 100_000];
  const sessions = lengths.map((steps) => longGame(`steps-${steps}`, steps));
  const moves = await medians(sessions.map((session) => () => timeMove(session)));
  for (const { close } of sessions) close();
  const loads = await medians(lengths.map((steps) => () => timeOpening(`steps-${steps}`)));
  return lengths.map((steps, index) => ({
    steps,
    characters: localStorage[`steps-${steps}:saved:${sessions[index].getState().gameId}`].length,
    'load, ms': rounded(loads[index]),
    'heap, kB': Math.round(bytesHeld(`steps-${steps}`) / 1000),
    'move and save, ms': rounded(moves[index]),
  }));
}

/** From the solver's answer to the saved game. The search is left out, so its worker is a stand-in. */
export async function rewind() {
  const STEPS = 10_000;
  let answeredAt;
  globalThis.Worker = class {
    postMessage({ id }) {
      setTimeout(() => {
        answeredAt = performance.now();
        this.onmessage({ data: { id, answer: { undos: STEPS } } });
      });
    }
    terminate() {}
  };
  localStorage.clear();
  longGame('rewind', STEPS).close();
  const stored = { ...localStorage };

  async function timeRewind() {
    const session = opened('rewind');
    const end = await new Promise((resolve) => {
      session.listen(({ type }) => type === 'action' && resolve(performance.now()));
      session.ask('take-back');
    });
    const { game, saveStatus } = session.getState();
    if (stepsOf(game).length > 0 || saveStatus !== 'saved') throw new Error('Not rewound');
    session.close();
    Object.assign(localStorage, stored);
    return end - answeredAt;
  }
  const [load, back] = await medians([() => timeOpening('rewind'), timeRewind]);
  const row = { 'load, ms': rounded(load), 'rewind, ms': rounded(back) };
  return [{ steps: STEPS, ...row, ratio: rounded(back / load) }];
}

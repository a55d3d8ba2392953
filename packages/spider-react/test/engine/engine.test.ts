import { hint, newGame } from '@spider-solitaire/core';
import { lessonTask } from '@spider-solitaire/core/internal';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { FromWorker, ToWorker } from '../../src/engine/jobs';
import { runInSlices } from '../../src/engine/slices';
import { DEAL, memoryStorage, openTab, pass } from '../session/tabs';
import '../../src/engine/jobs';
import '../../src/engine/worker-source';

function lessonOf(game) {
  const task = lessonTask(game);
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}

vi.mock('../../src/engine/worker-source', () => ({ workerSource: '' }));

const GAME = newGame({ suits: 1, deal: 7 });
let workers: FakeWorker[];
const urls = new Set<string>();

/** It answers only when a test tells it to. */
class FakeWorker {
  received: ToWorker[] = [];
  isEnded = false;
  onmessage!: (event: { data: FromWorker }) => void;
  onerror!: (event: Event) => void;
  constructor() {
    workers.push(this);
  }
  postMessage(message: ToWorker) {
    this.received.push(message);
  }
  terminate() {
    this.isEnded = true;
  }
  answer() {
    for (const { id, job } of this.received.splice(0)) {
      if (job) this.onmessage({ data: { id, answer: lessonOf(job.game) } });
    }
  }
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('Worker', FakeWorker);
  vi.spyOn(URL, 'createObjectURL').mockImplementation(() => {
    urls.add(`blob:${workers.length}`);
    return `blob:${workers.length}`;
  });
  vi.spyOn(URL, 'revokeObjectURL').mockImplementation((url) => void urls.delete(url));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const open = async (game = GAME) => await openTab(memoryStorage(), { defaultGame: game });

/** Asks for a hint, and waits until the worker has the question. */
async function ask(tab: Awaited<ReturnType<typeof open>>) {
  const answer = tab.hint();
  await pass(0);
  return { answer };
}

test('the games of a page share one worker, which ends with the last of them', async () => {
  const tabs = [await open(), await open(newGame({ suits: 4, deal: 2 }))];
  const asked = [await ask(tabs[0]!), await ask(tabs[1]!)];
  expect(workers).toHaveLength(1);
  workers[0]!.answer();
  for (const [index, tab] of tabs.entries()) {
    expect(await asked[index]!.answer).toEqual(hint(tab.game()));
  }
  tabs[0]!.close();
  expect(workers[0]!.isEnded).toBe(false);
  tabs[1]!.close();
  await pass(1);
  expect([workers[0]!.isEnded, urls.size, vi.getTimerCount()]).toEqual([true, 0, 0]);
});

test('an idle worker ends after a minute, and the next question starts another', async () => {
  const tab = await open();
  await ask(tab);
  workers[0]!.answer();
  await pass(59_000);
  expect(workers[0]!.isEnded).toBe(false);
  await pass(1000);
  expect([workers[0]!.isEnded, urls.size]).toEqual([true, 0]);

  const { answer } = await ask(tab);
  workers[1]!.answer();
  expect(await answer).toEqual(hint(GAME));
});

test('a move calls the search off, and a late answer is not shown', async () => {
  const tab = await open();
  const { answer } = await ask(tab);
  tab.dispatch(DEAL);
  const [question, calledOff] = workers[0]!.received;
  expect(calledOff).toEqual({ id: question!.id });
  workers[0]!.answer();
  expect([await answer, tab.getState().advice]).toEqual([null, null]);
});

test('a worker that shows signs of life is waited for, and a silent one is not', async () => {
  const { answer } = await ask(await open());
  for (let beat = 0; beat < 5; beat++) {
    await pass(3000);
    workers[0]!.onmessage({ data: {} });
  }
  expect(workers[0]!.isEnded).toBe(false);
  await pass(4000);
  expect([workers[0]!.isEnded, await answer]).toEqual([true, hint(GAME)]);
});

test('where a security policy refuses the worker, the page searches, and asks no more', async () => {
  const tab = await open();
  const { answer } = await ask(tab);
  workers[0]!.onerror(new Event('error'));
  expect([await answer, await tab.hint()]).toEqual([hint(GAME), hint(GAME)]);
  expect(workers).toHaveLength(1);
});

test('with no Worker and no MessageChannel, as under Jest, the page searches', async () => {
  vi.useRealTimers();
  vi.stubGlobal('Worker', undefined);
  vi.stubGlobal('MessageChannel', undefined);
  expect(await (await open()).hint()).toEqual(hint(GAME));

  // Each slice then runs out at once.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 7));
  function* threeSlices() {
    yield;
    yield;
    return 'found';
  }
  expect(await runInSlices(threeSlices(), () => true)).toBe('found');
});

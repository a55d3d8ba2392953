import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEAL, memoryStorage, openTab, pass, settle } from './tabs';
import { playToLastStep, WINNING_STEP } from './winning-line';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});
const wait = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);

async function afterTenSeconds(storage = memoryStorage()) {
  const tab = await openTab(storage);
  wait(99);
  tab.dispatch(DEAL);
  await settle();
  wait(10);
  return tab;
}

test('starts at the first action, and running neither notifies nor writes', async () => {
  const storage = memoryStorage();
  const tab = await afterTenSeconds(storage);
  const [listener, writes] = [vi.fn(), storage.writes.length];
  tab.subscribe(listener);
  wait(50);
  expect([tab.getTimeMs(), tab.getState().isClockRunning]).toEqual([60_000, true]);
  expect(listener).not.toHaveBeenCalled();
  expect(storage.writes).toHaveLength(writes);
});

test('stops while the table cannot be seen, and says so', async () => {
  const tab = await afterTenSeconds();
  const running: boolean[] = [];
  tab.subscribe(() => running.push(tab.getState().isClockRunning));
  tab.setInSight(false);
  wait(100);
  tab.setInSight(true);
  wait(1);
  expect([tab.getTimeMs(), running]).toEqual([11_000, [false, true]]);
});

test('stops under any panel, and while the host has paused', async () => {
  const tab = await afterTenSeconds();
  tab.open('settings');
  wait(100);
  tab.setPanels([]);
  wait(1);
  tab.session.setConditions({ isPaused: true });
  wait(100);
  expect(tab.getTimeMs()).toBe(11_000);
});

test('does not count sleep, or a change of the system clock', async () => {
  const tab = await afterTenSeconds();
  vi.setSystemTime(0);
  wait(10);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000);
  expect(tab.getTimeMs()).toBe(20_000);
  wait(2);
  expect(tab.getTimeMs()).toBe(22_000);
});

test('runs on the timers that it is given', async () => {
  const tab = await afterTenSeconds();
  tab.close();
  await pass(1);
  const timers = { setTimeout: vi.fn(() => 7), clearTimeout: vi.fn() };
  tab.session.open(timers);
  expect([timers.setTimeout.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  tab.close();
  expect(timers.clearTimeout).toHaveBeenCalledWith(7);
});

test('is stored by a flush, and goes on after the reload', async () => {
  const storage = memoryStorage();
  await (await afterTenSeconds(storage)).flush();
  const again = await openTab(memoryStorage({ ...storage.items }));
  wait(1);
  expect(again.getTimeMs()).toBe(11_000);
});

test('a tab that is behind leaves newer play alone when it closes', async () => {
  const storage = memoryStorage();
  const stale = await afterTenSeconds(storage);
  (await openTab(storage)).dispatch(DEAL);
  stale.close();
  expect([(await openTab(storage)).view().moves, stale.list().length]).toEqual([2, 1]);
});

test('does not run backwards when another tab has counted less', async () => {
  const storage = memoryStorage();
  const tab = await afterTenSeconds(storage);
  (await openTab(storage)).dispatch(DEAL);
  await settle();
  await tab.refresh();
  expect([tab.view().moves, tab.getTimeMs()]).toEqual([2, 10_000]);
});

test('loses no fraction of a millisecond, however often the session is used', async () => {
  const tab = await afterTenSeconds();
  for (let times = 0; times < 100; times++) {
    vi.advanceTimersByTime(0.5);
    tab.refresh();
  }
  expect(tab.getTimeMs()).toBe(10_050);
});

test('each game has its own, and a restart sets it to zero', async () => {
  const tab = await afterTenSeconds();
  tab.switchLevel(2);
  wait(5);
  expect(tab.getTimeMs()).toBe(0);
  tab.switchLevel(1);
  expect(tab.getTimeMs()).toBe(10_000);
  tab.restart();
  wait(5);
  expect(tab.getTimeMs()).toBe(0);
});

test('stops at the win, which records its time', async () => {
  const tab = await openTab(memoryStorage());
  playToLastStep(tab);
  wait(42);
  tab.dispatch(WINNING_STEP);
  wait(42);
  const times = [tab.getTimeMs(), tab.wins()[0]!.timeMs, tab.records().fastestMs];
  expect(times).toEqual([42_000, 42_000, 42_000]);
});

test('closing leaves no timer, even with storage full', async () => {
  const storage = memoryStorage();
  const tab = await afterTenSeconds(storage);
  storage.refuses = () => true;
  tab.dispatch(DEAL);
  await settle();
  tab.close();
  // jsdom itself sets a timer for each change to localStorage.
  await pass(1);
  expect(vi.getTimerCount()).toBe(0);
});

test('runs for a host that draws no panels, after a link has opened one', async () => {
  const tab = await afterTenSeconds();
  tab.openLink('spider-v1-cut');
  await settle();
  expect(tab.panel()).toBe('broken-link');
  tab.dispatch(DEAL);
  wait(1);
  expect(tab.getTimeMs()).toBe(11_000);
});

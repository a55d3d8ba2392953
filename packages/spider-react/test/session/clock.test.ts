import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEAL, memoryStorage, openTab } from './tabs';
import { playToLastStep, WINNING_STEP } from './winning-line';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});
const wait = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);

function afterTenSeconds(storage = memoryStorage()) {
  const tab = openTab(storage);
  wait(99);
  tab.dispatch(DEAL);
  wait(10);
  return tab;
}

test('starts at the first action, and running neither notifies nor writes', () => {
  const storage = memoryStorage();
  const tab = afterTenSeconds(storage);
  const [listener, writes] = [vi.fn(), storage.writes.length];
  tab.subscribe(listener);
  wait(50);
  expect([tab.elapsedMs(), tab.getState().isClockRunning]).toEqual([60_000, true]);
  expect(listener).not.toHaveBeenCalled();
  expect(storage.writes).toHaveLength(writes);
});

test('stops while the table cannot be seen, and says so', () => {
  const tab = afterTenSeconds();
  const running: boolean[] = [];
  tab.subscribe(() => running.push(tab.getState().isClockRunning));
  tab.setVisible(false);
  wait(100);
  tab.setVisible(true);
  wait(1);
  expect([tab.elapsedMs(), running]).toEqual([11_000, [false, true]]);
});

test('does not count sleep, or a change of the system clock', () => {
  const tab = afterTenSeconds();
  vi.setSystemTime(0);
  wait(10);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000);
  expect(tab.elapsedMs()).toBe(20_000);
  wait(2);
  expect(tab.elapsedMs()).toBe(22_000);
});

test('runs on the timers that it is given', () => {
  const tab = afterTenSeconds();
  tab.close();
  const timers = { setTimeout: vi.fn(() => 7), clearTimeout: vi.fn() };
  const close = tab.open(timers);
  expect([timers.setTimeout.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  close();
  expect(timers.clearTimeout).toHaveBeenCalledWith(7);
});

test('is stored by a flush before that returns, and goes on after the reload', () => {
  const storage = memoryStorage();
  void afterTenSeconds(storage).flush();
  const again = openTab(memoryStorage({ ...storage.items }));
  wait(1);
  expect(again.elapsedMs()).toBe(11_000);
});

test('a tab that is behind leaves newer play alone when it closes', () => {
  const storage = memoryStorage();
  const stale = afterTenSeconds(storage);
  openTab(storage).dispatch(DEAL);
  stale.close();
  expect([openTab(storage).view().moves, stale.list().length]).toEqual([2, 1]);
});

test('does not run backwards when another tab has counted less', () => {
  const storage = memoryStorage();
  const tab = afterTenSeconds(storage);
  openTab(storage).dispatch(DEAL);
  tab.refresh();
  expect([tab.view().moves, tab.elapsedMs()]).toEqual([2, 10_000]);
});

test('loses no fraction of a millisecond, however often the session is used', () => {
  const tab = afterTenSeconds();
  for (let times = 0; times < 100; times++) {
    vi.advanceTimersByTime(0.5);
    tab.refresh();
  }
  expect(tab.elapsedMs()).toBe(10_050);
});

test('each game has its own, and a restart sets it to zero', () => {
  const tab = afterTenSeconds();
  tab.switchLevel(2);
  wait(5);
  expect(tab.elapsedMs()).toBe(0);
  tab.switchLevel(1);
  expect(tab.elapsedMs()).toBe(10_000);
  tab.restart();
  wait(5);
  expect(tab.elapsedMs()).toBe(0);
});

test('stops at the win, which records its time', () => {
  const tab = openTab(memoryStorage());
  playToLastStep(tab);
  wait(42);
  tab.dispatch(WINNING_STEP);
  wait(42);
  const times = [tab.elapsedMs(), tab.wins()[0]!.timeMs, tab.summary().fastestMs];
  expect(times).toEqual([42_000, 42_000, 42_000]);
});

test('closing leaves no timer, even with storage full', () => {
  const storage = memoryStorage();
  const tab = afterTenSeconds(storage);
  storage.refuses = () => true;
  tab.dispatch(DEAL);
  tab.close();
  expect(vi.getTimerCount()).toBe(0);
});

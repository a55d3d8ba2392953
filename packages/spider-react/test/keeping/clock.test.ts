import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { summarise } from '../../src/keeping/summary';
import { announceWrite, DEAL, memoryStorage, openTab, setPageVisibility } from './tabs';
import { lose, playToLastStep, win, WINNING_STEP } from './winning-line';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  setPageVisibility('visible');
});
const wait = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);

function afterTenSeconds(storage = memoryStorage()) {
  const tab = openTab(storage);
  wait(99);
  tab.act(DEAL);
  wait(10);
  return tab;
}

test('starts at the first action, and its ticks neither notify nor write', () => {
  const storage = memoryStorage();
  const tab = afterTenSeconds(storage);
  const [listener, writes] = [vi.fn(), storage.writes.length];
  tab.subscribe(listener);
  wait(50);
  expect([tab.elapsedMs(), tab.isClockRunning()]).toEqual([60_000, true]);
  expect(listener).not.toHaveBeenCalled();
  expect(storage.writes).toHaveLength(writes);
});

test('stops while the page or the box is hidden, and says so', () => {
  const tab = afterTenSeconds();
  const running: boolean[] = [];
  tab.subscribe(() => running.push(tab.isClockRunning()));
  setPageVisibility('hidden');
  wait(100);
  setPageVisibility('visible');
  wait(1);
  tab.setVisible(false);
  wait(100);
  tab.setVisible(true);
  expect(tab.elapsedMs()).toBe(11_000);
  expect(running).toEqual([false, true, false, true]);
});

test('does not count sleep, or a change of the system clock', () => {
  const tab = afterTenSeconds();
  vi.setSystemTime(0);
  wait(2);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 3_600_000);
  expect(tab.elapsedMs()).toBe(12_000);
  wait(2);
  expect(tab.elapsedMs()).toBe(14_000);
});

test('the order of games survives a system clock set back', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  lose(tab);
  vi.setSystemTime(0);
  win(tab);
  tab.switchLevel(4);
  const again = openTab(storage);
  expect([again.game().suits, summarise(again, 1).currentStreak]).toEqual([4, 1]);
});

test('is saved on pagehide, and goes on after the reload', () => {
  const storage = memoryStorage();
  afterTenSeconds(storage);
  window.dispatchEvent(new Event('pagehide'));
  wait(100);
  const again = openTab(storage);
  wait(1);
  expect(again.elapsedMs()).toBe(11_000);
});

test('a stale tab that closes leaves newer play alone', () => {
  const storage = memoryStorage();
  const stale = afterTenSeconds(storage);
  openTab(storage).act(DEAL);
  stale.close();
  expect(openTab(storage).game().moves).toBe(2);
});

test('does not run backwards when another tab has counted less', () => {
  const storage = memoryStorage();
  const tab = afterTenSeconds(storage);
  openTab(storage).act(DEAL);
  announceWrite('k:game:1');
  expect([tab.game().moves, tab.elapsedMs()]).toEqual([2, 10_000]);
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
  tab.act(WINNING_STEP);
  wait(42);
  const times = [tab.elapsedMs(), tab.onWin.mock.calls[0]![0].timeMs, summarise(tab, 1).fastestMs];
  expect(times).toEqual([42_000, 42_000, 42_000]);
});

test('closing leaves no timer and no listener', () => {
  const storage = memoryStorage();
  afterTenSeconds(storage).close();
  expect(vi.getTimerCount()).toBe(0);
  const getItem = vi.spyOn(storage, 'getItem');
  announceWrite('k:game:1');
  setPageVisibility('visible');
  window.dispatchEvent(new Event('pageshow'));
  expect(getItem).not.toHaveBeenCalled();
});

import { gradeOf, newGame, type Suits } from '@spider-solitaire/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEAL, memoryStorage, openTab, startTab, type Tab } from './tabs';
import { win } from './winning-line';

const gradeOn = (tab: Tab) => gradeOf(tab.view().suits, tab.view().deal!);
const newGrades = (tab: Tab) =>
  new Set(Array.from({ length: 60 }, () => (tab.newGame(), gradeOn(tab))));

beforeEach(() => {
  let turn = 0;
  vi.spyOn(Math, 'random').mockImplementation(() => (++turn * 0.618_034) % 1);
});
afterEach(() => void vi.restoreAllMocks());

test.each<Suits>([1, 2, 4])('a new player’s first game at %i suits is any easy deal', (suits) => {
  const tabs = Array.from({ length: 300 }, () =>
    startTab(undefined, { storageKey: null, defaultSuits: suits }),
  );
  expect(new Set(tabs.map(gradeOn))).toEqual(new Set(['easy']));
  expect(new Set(tabs.map((tab) => tab.view().deal)).size).toBeGreaterThan(250);
  expect(newGrades(tabs[0]!).size).toBe(3);
});

test.each(['easy', 'medium', 'hard'] as const)(
  'the grade %s is remembered, also for the deal that follows a win',
  async (grade) => {
    const storage = memoryStorage();
    const first = await openTab(storage);
    first.changeSettings({ grade });
    win(first);
    const tab = await openTab(storage);
    expect([gradeOn(tab), newGrades(tab)]).toEqual([grade, new Set([grade])]);
  },
);

test('a new grade and a level give such a game, and give none up', async () => {
  const tab = await openTab(memoryStorage());
  tab.play(DEAL);
  const easy = tab.id();
  tab.changeSettings({ grade: 'hard' });
  tab.switchLevel(1, { isOfGrade: true });
  expect([gradeOn(tab), tab.keptId()]).toEqual(['hard', easy]);
  tab.changeSettings({ grade: 'easy' });
  tab.switchLevel(1, { isOfGrade: true });
  expect([tab.id(), tab.records().losses]).toEqual([easy, 0]);
});

test('later, a level resumes its game, but a deal never played gives way to the grade', async () => {
  const tab = await openTab(memoryStorage());
  tab.play(DEAL);
  const begun = tab.id();
  tab.changeSettings({ grade: 'easy' });
  tab.switchLevel(2);
  tab.switchLevel(4);
  tab.changeSettings({ grade: 'hard' });
  for (const suits of [4, 2] as const) {
    tab.switchLevel(suits);
    expect([tab.view().suits, gradeOn(tab)]).toEqual([suits, 'hard']);
  }
  tab.switchLevel(1);
  expect(tab.id()).toBe(begun);
});

test('from a daily game, its own level leads back to the ordinary one', async () => {
  const tab = await openTab(memoryStorage());
  tab.openGame(newGame({ suits: 1, deal: 6000 }));
  tab.play(DEAL);
  tab.playDaily('2027-03-01', 1);
  tab.play(DEAL);
  tab.switchLevel(1, { isOrdinary: true });
  expect([tab.view().deal, tab.records().losses]).toEqual([6000, 0]);
});

test('random deals have no grade', async () => {
  const tab = await openTab(memoryStorage());
  tab.changeSettings({ grade: 'easy', anyDeal: true });
  expect(newGrades(tab)).toEqual(new Set([null]));
});

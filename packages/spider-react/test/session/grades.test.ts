import { gradeOf, newGame } from '@spider-solitaire/core';
import { STARTERS } from '@spider-solitaire/core/internal';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { graded } from '../../src/session/choose-game';
import { chooseGrade, chooseLevel } from '../../src/session/choose-level';
import { playDaily } from '../../src/session/daily';
import { DEAL, memoryStorage, openTab, type Tab } from './tabs';
import { win } from './winning-line';

const reload = () => delete graded.pickDeal;
const gradeOn = (tab: Tab) => gradeOf(tab.view().suits, tab.view().deal!);
const newGrades = (tab: Tab) =>
  new Set(Array.from({ length: 60 }, () => (tab.newGame(), gradeOn(tab))));

beforeEach(() => {
  reload();
  let turn = 0;
  vi.spyOn(Math, 'random').mockImplementation(() => (++turn * 0.618_034) % 1);
});
afterEach(async () => {
  await vi.dynamicImportSettled();
  vi.restoreAllMocks();
});

test.each([1, 2, 4] as const)('a new player’s first game at %i suits is easy', async (suits) => {
  const tabs = Array.from({ length: 20 }, () => openTab(memoryStorage(), { defaultSuits: suits }));
  expect(new Set(tabs.map(gradeOn))).toEqual(new Set(['easy']));
  expect(newGrades(tabs[0]!).size).toBe(3);
  await vi.dynamicImportSettled();
  expect(graded.pickDeal).toBeUndefined();
});

test.each(['easy', 'medium', 'hard'] as const)(
  'the grade %s is remembered, and holds before and after the grades load',
  async (grade) => {
    const storage = memoryStorage();
    chooseGrade(openTab(storage), grade);
    reload();
    const tab = openTab(storage);
    expect(newGrades(tab)).toEqual(new Set([grade]));
    await vi.dynamicImportSettled();
    expect(newGrades(tab)).toEqual(new Set([grade]));
    expect(STARTERS[grade]).not.toContain(tab.view().deal);
  },
);

test('a player who leaves at the win does not come back to a starter', async () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  chooseGrade(tab, 'hard');
  win(tab);
  await tab.flush();
  reload();
  const next = openTab(storage);
  expect([gradeOn(next), next.view().moves]).toEqual(['hard', 0]);
  expect(STARTERS.hard).not.toContain(next.view().deal);
});

test('a new grade and a level give such a game, and give none up', () => {
  const tab = openTab(memoryStorage());
  tab.play(DEAL);
  const easy = tab.id();
  chooseGrade(tab, 'hard');
  chooseLevel(tab, 1, true);
  expect([gradeOn(tab), tab.getState().keptGameId]).toEqual(['hard', easy]);
  chooseGrade(tab, 'easy');
  chooseLevel(tab, 1, true);
  expect([tab.id(), tab.summary().losses]).toEqual([easy, 0]);
});

test('later, a level resumes its game, but a deal never played gives way to the grade', () => {
  const tab = openTab(memoryStorage());
  tab.play(DEAL);
  const begun = tab.id();
  chooseGrade(tab, 'easy');
  tab.switchLevel(2);
  tab.switchLevel(4);
  chooseGrade(tab, 'hard');
  for (const suits of [4, 2] as const) {
    chooseLevel(tab, suits, false);
    expect([tab.view().suits, gradeOn(tab)]).toEqual([suits, 'hard']);
  }
  chooseLevel(tab, 1, false);
  expect(tab.id()).toBe(begun);
});

test('from a daily game, its own level leads back to the ordinary one', () => {
  const tab = openTab(memoryStorage());
  tab.openGame(newGame({ suits: 1, deal: 6000 }));
  tab.play(DEAL);
  playDaily(tab, '2027-03-01', 1);
  tab.play(DEAL);
  chooseLevel(tab, 1, false);
  expect([tab.view().deal, tab.summary().losses]).toEqual([6000, 0]);
});

test('random deals have no grade, until one is chosen again', () => {
  const tab = openTab(memoryStorage());
  chooseGrade(tab, 'easy');
  tab.changeSettings({ anyDeal: true });
  expect(newGrades(tab)).toEqual(new Set([null]));
  chooseGrade(tab, 'easy');
  expect(newGrades(tab)).toEqual(new Set(['easy']));
});

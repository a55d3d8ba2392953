// The sample is what the built release 1.0 wrote to localStorage in Chromium, step by step.
import { legalMoves, saveGame } from '@spider-solitaire/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatDuration } from '../../src/messages/duration';
import { importBackup } from '../../src/session/backup';
import { readGame } from '../../src/session/my-games';
import { DEAL, memoryStorage, openTab, pass, slowly, type Tab } from '../session/tabs';
import { win } from '../session/winning-line';
import { frozen } from './frozen';

type Items = Record<string, string>;
const sample = JSON.parse(frozen('release-1.0-storage.json'));
const steps: { did: string; onTable: string; wrote: Items }[] = sample.steps;
const [filled, movedOn, dealtInstead, won] = steps;
const oldKeys = (items: Items) =>
  Object.fromEntries(Object.entries(items).filter(([key]) => /^k:(game:|records)/.test(key)));
const slotsOf = (items: Items) =>
  Object.keys(items).flatMap((key) => (key.startsWith('k:game:') ? JSON.parse(items[key]!) : []));

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

async function settled(storage: Parameters<typeof openTab>[0]) {
  const tab = openTab(storage);
  tab.setVisible(false);
  await pass(1000);
  await pass(20_000);
  return tab;
}

const savesIn = (tab: Tab) =>
  Promise.all(tab.list().map(async ({ id }) => saveGame((await readGame(tab, id))!)));

/** All that a player can see of a store, on a later visit. */
async function seenIn(items: Items) {
  const tab = await settled(memoryStorage({ ...items }));
  const seen = {
    table: saveGame(tab.game()),
    games: tab.list().sort((a, b) => a.id.localeCompare(b.id)),
    saves: (await savesIn(tab)).sort(),
    records: ([1, 2, 4] as const).map((suits) => tab.summary(suits)),
    settings: tab.getState().settings,
    problem: tab.problem(),
  };
  tab.close();
  return seen;
}

function expectTheRecordsShown(tab: Tab) {
  const summary = tab.summary(1);
  const { winRate, fastestMs } = summary;
  const shown = { ...summary, winRate: `${Math.round(100 * winRate!)}%` };
  const texts = Object.entries(shown).map(([name, value]) => [name, String(value)]);
  expect({ ...Object.fromEntries(texts), fastest: formatDuration(fastestMs!) }).toMatchObject({
    ...sample.oneSuitRecordsShown,
    // Release 1.0 took the helped win and the unfinished games for losses, and showed 8%.
    winRate: '9%',
  });
}

async function expectEverySlot(tab: Tab, slots = slotsOf(filled!.wrote)) {
  expect([slots.length, tab.list().length]).toEqual([8, 8]);
  for (const { id, game, timeMs, helped } of slots) {
    tab.resumeGame(id);
    expect(JSON.parse(saveGame(tab.game()))).toEqual(game);
    expect([tab.id(), tab.getState().helped, tab.elapsedMs()]).toEqual([id, helped, timeMs]);
  }
}

describe('what release 1.0 stored', () => {
  test('its last game is on the table at once, and in two round trips from a slow store', async () => {
    expect(saveGame(openTab(memoryStorage({ ...filled!.wrote })).game())).toBe(filled!.onTable);
    const tab = openTab(slowly(memoryStorage({ ...filled!.wrote }), 300));
    await pass(600);
    expect(saveGame(tab.game())).toBe(filled!.onTable);
  });

  test('opens whole: eight games with their clocks and marks, the records and the settings', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    (await settled(storage)).close();
    const tab = await settled(storage);
    await expectEverySlot(tab);
    expectTheRecordsShown(tab);
    expect(tab.getState()).toMatchObject({
      problem: null,
      settings: { theme: 'dark', table: 'wine' },
    });
  });

  test('so does its backup, which adds nothing to the store that it came from', async () => {
    const backup = frozen('release-1.0-backup.json');
    const tab = await settled(memoryStorage());
    expect(await importBackup(tab, backup)).toMatchObject({ value: { games: 8 } });
    await expectEverySlot(tab, JSON.parse(backup).games);
    expectTheRecordsShown(tab);

    const home = await settled(memoryStorage({ ...filled!.wrote }));
    expect(await importBackup(home, backup)).toMatchObject({ value: { games: 0 } });
    expectTheRecordsShown(home);
  });

  test('play goes on from its records, and its keys are never written', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    const tab = await settled(storage);
    win(tab);
    expect(tab.summary(1)).toMatchObject({ played: 62, wins: 6, currentStreak: 3 });
    tab.switchLevel(2);
    tab.newGame();
    await tab.flush();
    expect(oldKeys(storage.items)).toEqual(oldKeys(filled!.wrote));
  });

  test('a game that was removed or given up does not come back from its slot', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    const tab = await settled(storage);
    tab.newGame();
    tab.removeGame(slotsOf(filled!.wrote)[1].id);
    await tab.flush();
    const { games } = await seenIn(storage.items);
    expect(games.map(({ outcome }) => outcome).sort()).toEqual([
      'lost',
      ...Array(6).fill('unfinished'),
    ]);
  });

  test('a store that cannot say whether it was migrated is not migrated again', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    const first = await settled(storage);
    first.newGame(4);
    first.dispatch(DEAL);
    first.close();
    storage.refuses = (_, key) => key === 'k:current';
    const tab = await settled(slowly(storage, 10));
    storage.refuses = () => false;
    await pass(60_000);
    tab.close();
    expect((await settled(storage)).id()).toBe(first.id());
  });

  test('a damaged slot is named, and costs no other game', async () => {
    const storage = memoryStorage({ ...filled!.wrote, 'k:game:2': '{"version":1,"id' });
    const tab = await settled(storage);
    expect([tab.problem(), tab.list().length]).toEqual([{ code: 'damaged', cause: 'not-json' }, 7]);
    expect(storage.items['k:game:2']).toBe('{"version":1,"id');
  });
});

describe.each([
  ['localStorage', (storage: ReturnType<typeof memoryStorage>) => storage],
  ['a slow store', (storage: ReturnType<typeof memoryStorage>) => slowly(storage, 50)],
])('in %s', (_, connect) => {
  /** What the store holds when a page opens it, and is killed after this many writes. */
  async function killedAfter(writes: number, items: Items) {
    const storage = memoryStorage({ ...items });
    storage.refuses = (call) => call === 'set' && storage.writes.length >= writes;
    (await settled(connect(storage))).close();
    return { items: { ...storage.items }, writes: storage.writes.length };
  }

  test('the migration can be killed at every write, and so can each later one', async () => {
    let items: Items = {};
    let kills = 0;
    for (const { did, wrote } of steps) {
      const before = { ...items, ...wrote };
      const whole = await killedAfter(Infinity, before);
      const expected = await seenIn(whole.items);
      // After the win a new game is dealt, at random.
      if (wrote === won!.wrote) expected.table = expect.any(String);
      for (let writes = 0; writes < whole.writes; writes++, kills++) {
        const cut = await killedAfter(writes, before);
        expect(await seenIn(cut.items), `${did}, write ${writes}`).toEqual(expected);
      }
      items = whole.items;
    }
    expect(kills).toBeGreaterThan(20);
  });

  test('a tab that still runs release 1.0 plays on, and loses no move', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    const tab = await settled(connect(storage));
    tab.changeSettings({ largePrint: true });
    await pass(20_000);
    for (const { did, onTable, wrote } of steps.slice(1)) {
      Object.assign(storage.items, wrote);
      for (const key of Object.keys(wrote)) tab.refresh(key);
      await pass(1000);
      await pass(20_000);
      expect((await seenIn(storage.items)).saves, did).toContain(onTable);
    }
    const { games, records, settings } = await seenIn(storage.items);
    expect(games).toHaveLength(9);
    expect(records[0]).toMatchObject({ played: 61, wins: 6, currentStreak: 3 });
    expect(settings).toMatchObject({ back: 'black', largePrint: true });
    expect(tab.wins()).toEqual([]);
  });

  test('when both tabs play one game, both lines are kept as one game', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    const tab = await settled(connect(storage));
    tab.dispatch(legalMoves(tab.game()).at(-1)!);
    const mine = saveGame(tab.game());
    for (const { wrote } of [movedOn!, dealtInstead!]) {
      Object.assign(storage.items, wrote);
      tab.refresh();
      await pass(1000);
      await pass(20_000);
    }
    const { saves, records } = await seenIn(storage.items);
    expect(saves).toEqual(expect.arrayContaining([mine, dealtInstead!.onTable]));
    expect([saves.length, records[0]!.played, saveGame(tab.game())]).toEqual([9, 61, mine]);
  });
});

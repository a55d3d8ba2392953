// The samples are what releases 1.0 and 1.1 wrote, with what they then showed the player.
import { legalMoves, saveGame } from '@spider-solitaire/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatDuration } from '../../src/messages/duration';
import {
  DEAL,
  memoryStorage,
  openTab,
  pass,
  peek,
  slowly,
  startTab,
  type Tab,
} from '../session/tabs';
import { win } from '../session/winning-line';
import { frozen } from './frozen';

type Items = Record<string, string>;
const first = JSON.parse(frozen('release-1.0-storage.json'));
const steps: { did: string; onTable: string; wrote: Items }[] = first.steps;
const [filled, movedOn, dealtInstead] = steps;
const second = JSON.parse(frozen('release-1.1-storage.json'));
const OLD_KEY = /^k:(game:|saved:|records|results|daily|games|current)/;
const oldKeysIn = ({ items }: { items: Items }) =>
  Object.keys(items).filter((key) => OLD_KEY.test(key));
const slotsOf = (items: Items) =>
  Object.keys(items).flatMap((key) => (key.startsWith('k:game:') ? JSON.parse(items[key]!) : []));

beforeEach(() => void vi.useFakeTimers({ now: new Date('2027-01-15T12:00Z') }));
afterEach(() => void vi.useRealTimers());

const savesIn = (tab: Tab) => tab.list().map(({ id }) => saveGame(tab.library().game(id)!));

/** All that a player can see. */
const seenIn = (tab: Tab) => ({
  table: saveGame(tab.game()),
  games: tab.list(),
  saves: savesIn(tab),
  records: ([1, 2, 4] as const).map((suits) => tab.records(suits)),
  daily: tab.library().daily(),
  settings: tab.getState().settings,
  problem: tab.problem(),
});

describe('what release 1.0 stored', () => {
  function expectTheRecordsShown(tab: Tab) {
    const records = tab.records(1);
    const { winRate, fastestMs } = records;
    const shown = { ...records, winRate: `${Math.round(100 * winRate!)}%` };
    const texts = Object.entries(shown).map(([name, value]) => [name, String(value)]);
    expect({ ...Object.fromEntries(texts), fastest: formatDuration(fastestMs!) }).toMatchObject({
      ...first.oneSuitRecordsShown,
      // Release 1.0 took the helped win and the unfinished games for losses, and showed 8%.
      winRate: '9%',
    });
  }

  function expectEverySlot(tab: Tab, slots = slotsOf(filled!.wrote)) {
    expect([slots.length, tab.list().length]).toEqual([8, 8]);
    for (const { id, game, timeMs, helped } of slots) {
      tab.resumeGame(id);
      expect(JSON.parse(saveGame(tab.game()))).toEqual(game);
      expect([tab.id(), tab.getState().helped, tab.getTimeMs()]).toEqual([id, helped, timeMs]);
    }
  }

  test('its last game is on the table in two round trips', async () => {
    const tab = startTab(slowly(memoryStorage({ ...filled!.wrote }), 300));
    await pass(600);
    expect(saveGame(tab.game())).toBe(filled!.onTable);
  });

  test('opens whole: eight games with their clocks and marks, the records and the settings', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    (await openTab(storage)).close();
    const tab = await peek(storage);
    expect([oldKeysIn(storage), saveGame(tab.game())]).toEqual([[], filled!.onTable]);
    expectEverySlot(tab);
    expectTheRecordsShown(tab);
    expect(tab.getState()).toMatchObject({
      problem: null,
      settings: { theme: 'dark', table: 'wine' },
    });
  });

  test('so does its backup, which adds nothing to the store that it came from', async () => {
    const backup = frozen('release-1.0-backup.json');
    const tab = await openTab(memoryStorage());
    expect(await tab.importBackup(backup)).toMatchObject({ value: { games: 8 } });
    expectEverySlot(tab, JSON.parse(backup).games);
    expectTheRecordsShown(tab);

    const home = await openTab(memoryStorage({ ...filled!.wrote }));
    expect(await home.importBackup(backup)).toMatchObject({ value: { games: 0 } });
    expectTheRecordsShown(home);
  });

  test('play goes on from its records', async () => {
    const tab = await openTab(memoryStorage({ ...filled!.wrote }));
    win(tab);
    expect(tab.records(1)).toMatchObject({ played: 62, wins: 6, currentStreak: 3 });
  });

  test('two copies of its records count a game once, though the later has summed it up', async () => {
    const backup = JSON.parse(frozen('release-1.0-backup.json'));
    const tab = await openTab(memoryStorage({ ...filled!.wrote }));
    const [ledger] = backup.ledgers;
    const summed = ledger.entries.splice(0, 5);
    expect(summed.map(({ outcome }) => outcome)).toEqual(Array(5).fill('lost'));
    ledger.folded.played += 5;
    ledger.foldedUntil = summed.at(-1).at;
    await tab.importBackup(JSON.stringify(backup));
    expectTheRecordsShown(tab);
  });

  test('a damaged slot is named once, stays as it is, and costs no other game', async () => {
    const storage = memoryStorage({ ...filled!.wrote, 'k:game:2': '{"version":1,"id' });
    const tab = await openTab(storage);
    expect([tab.problem(), tab.list().length]).toEqual([{ code: 'damaged', cause: 'not-json' }, 7]);
    expect([oldKeysIn(storage), (await peek(storage)).problem()]).toEqual([['k:game:2'], null]);
  });

  test('its keys are taken in again whenever they are found', async () => {
    const storage = memoryStorage();
    for (const { did, onTable, wrote } of steps) {
      Object.assign(storage.items, wrote);
      (await openTab(storage)).close();
      expect(savesIn(await peek(storage)), did).toContain(onTable);
    }
    const { games, records, settings } = seenIn(await peek(storage));
    // An old copy has no log, so the line that was undone and dealt on is kept beside the win.
    expect([games.length, oldKeysIn(storage)]).toEqual([10, []]);
    expect(records[0]).toMatchObject({ played: 61, wins: 6, currentStreak: 3 });
    expect(settings).toMatchObject({ back: 'black' });
  });

  test('a game played on in both releases keeps both lines, and is one game', async () => {
    const storage = memoryStorage({ ...filled!.wrote });
    const tab = await openTab(storage);
    tab.dispatch(legalMoves(tab.game()).at(-1)!);
    tab.close();
    Object.assign(storage.items, movedOn!.wrote, dealtInstead!.wrote);
    const { saves, records } = seenIn(await peek(storage));
    expect(saves).toEqual(expect.arrayContaining([saveGame(tab.game()), dealtInstead!.onTable]));
    expect([saves.length, records[0]!.played]).toEqual([9, 61]);
  });
});

describe('what release 1.1 stored', () => {
  const { shown } = second;
  // A second line of play has another id now, and the saves are compared apart.
  const withoutNames = (game: object) =>
    Object.fromEntries(Object.entries(game).filter(([name]) => !['id', 'save'].includes(name)));

  function expectWhatItShowed(tab: Tab) {
    const { games, saves, records, daily, settings, problem } = seenIn(tab);
    expect(games).toMatchObject(shown.games.map((game) => withoutNames(game)));
    expect(saves).toEqual(shown.games.map(({ save }) => save));
    expect([records, daily.results, problem]).toMatchObject([shown.records, shown.daily, null]);
    expect(settings).toMatchObject({ table: 'wine', largePrint: true, grade: 'hard' });
    expect(daily.attempts).toMatchObject([{ date: '2026-12-27', suits: 2, onTime: false }]);
    expect(games.filter(({ challenge }) => challenge?.score === 1199)).toHaveLength(3);

    tab.restart();
    expect([tab.onTable().purpose.type, tab.view().moves]).toEqual(['practice', 5]);
    tab.resumeGame(shown.games[4].id);
    expect([tab.view().deal, tab.getState().helped]).toEqual([null, true]);
  }

  test.each([
    ['a site’s store', memoryStorage],
    ['localStorage', (items: Items) => void Object.assign(localStorage, items)],
  ])('opens whole from %s, and again once its keys have gone', async (_, fill) => {
    const storage = fill({ ...second.items });
    const tab = await openTab(storage);
    const seen = seenIn(tab);
    tab.close();
    const again = await openTab(storage);
    expect([seen.table, oldKeysIn(storage ?? { items: { ...localStorage } })]).toEqual([
      shown.table,
      [],
    ]);
    expect(seenIn(again)).toEqual(seen);
    expectWhatItShowed(again);
  });

  test('so does its backup, which adds nothing to the store that it came from', async () => {
    const backup = frozen('release-1.1-backup.json');
    const tab = await openTab(memoryStorage());
    await tab.importBackup(backup);
    expectWhatItShowed(tab);
    const home = await openTab(memoryStorage({ ...second.items }));
    await home.importBackup(backup);
    expectWhatItShowed(home);
  });

  test('a game that was removed or given up does not come back with its old keys', async () => {
    const storage = memoryStorage({ ...second.items });
    const tab = await openTab(storage);
    tab.newGame();
    tab.removeGame(shown.games.at(-1).id);
    tab.close();
    Object.assign(storage.items, second.items);
    expect((await peek(storage)).list()).toEqual(tab.list());
  });

  test('a damaged list still gives the games that it names', async () => {
    const items = { ...second.items, 'k:games': second.items['k:games'].slice(0, -20) };
    const tab = await openTab(memoryStorage(items));
    expect(savesIn(tab).sort()).toEqual(shown.games.map(({ save }) => save).sort());
    expect(tab.problem()).toEqual({ code: 'damaged', cause: 'not-json' });
  });

  test('a numbered game whose moves are damaged is dealt again', async () => {
    const { id } = shown.games[5];
    const tab = await openTab(memoryStorage({ ...second.items, [`k:saved:${id}`]: '{' }));
    tab.resumeGame(id);
    tab.dispatch(DEAL);
    expect([tab.view(), tab.records(2)]).toMatchObject([{ deal: 701, moves: 1 }, shown.records[1]]);
  });
});

test.each([
  ['1.0', filled!.wrote],
  ['1.1', second.items],
])('the migration from %s can stop at any write, and run again', async (_, items) => {
  async function stoppedAfter(writes: number) {
    const storage = memoryStorage({ ...items });
    storage.refuses = (call) => call === 'set' && storage.writes.length >= writes;
    (await openTab(storage)).close();
    localStorage.clear();
    return storage;
  }
  const whole = await stoppedAfter(Infinity);
  const expected = seenIn(await peek(whole));
  expect(whole.writes.length).toBeGreaterThan(12);
  for (let writes = 0; writes < whole.writes.length; writes++) {
    const again = memoryStorage((await stoppedAfter(writes)).items);
    (await openTab(again)).close();
    expect([seenIn(await peek(again)), oldKeysIn(again)], `write ${writes}`).toEqual([
      expected,
      [],
    ]);
  }
});

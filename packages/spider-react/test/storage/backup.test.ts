import { newGame, saveGame } from '@spider-solitaire/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damaged } from '../../../spider-core/test/text/damaged';
import { exportBackup, importBackup, MAX_BACKUP_BYTES } from '../../src/session/backup';
import { DEAL, memoryStorage, openTab, slowly, type Tab } from '../session/tabs';
import { LINE, lose, playToLastStep, win, WINNABLE, WINNING_STEP } from '../session/winning-line';
import { frozen } from './frozen';

const device = () => openTab(memoryStorage());
const fileOf = async (tab: Tab) => (await exportBackup(tab)).text;
const carry = async (from: Tab, to: Tab) => importBackup(to, await fileOf(from));
const movesIn = (tab: Tab) => tab.list().map(({ moves }) => moves);

function veteran() {
  const tab = device();
  lose(tab);
  win(tab);
  tab.changeSettings({ theme: 'dark', sound: true });
  tab.switchLevel(4);
  tab.dispatch(DEAL);
  return tab;
}

describe('an import only adds', () => {
  test('it brings games, records, settings and the language, once', async () => {
    const [old, storage] = [veteran(), memoryStorage()];
    const tab = openTab(storage);
    tab.changeSettings({ theme: 'light' });
    expect(await importBackup(tab, (await exportBackup(old, 'vi')).text)).toEqual({
      ok: true,
      value: { changed: true, games: 1, gamesWithoutRoom: 0, locale: 'vi', isStored: true },
    });

    const again = openTab(storage);
    expect(again.list().map(({ outcome }) => outcome)).toEqual(['unfinished', 'won', 'lost']);
    expect(again.summary()).toMatchObject({ played: 2, wins: 1, losses: 1, currentStreak: 1 });
    expect(again.getState().settings).toMatchObject({ theme: 'light', sound: true });
    again.switchLevel(4);
    expect(again.game()).toEqual(old.game());
    expect(await carry(old, again)).toMatchObject({ value: { changed: false, games: 0 } });
  });

  test('a carried game that was played on both devices keeps both lines', async () => {
    const [here, away] = [openTab(memoryStorage(), { defaultGame: WINNABLE }), device()];
    here.play(...LINE.slice(0, 2));
    await carry(here, away);
    away.resumeGame(here.id());
    away.play(DEAL, DEAL, DEAL);
    here.dispatch(LINE[2]!);
    const mine = here.game();

    expect(await carry(away, here)).toMatchObject({ value: { games: 1 } });
    expect(await carry(away, here)).toMatchObject({ value: { changed: false } });
    expect([here.game(), movesIn(here), here.summary().played]).toEqual([mine, [3, 5], 1]);
  });

  test('one that was played only on the other device goes on from there', async () => {
    const [here, away] = [device(), device()];
    here.dispatch(DEAL);
    await carry(here, away);
    away.resumeGame(here.id());
    away.dispatch(DEAL);
    await carry(away, here);
    expect([here.game(), movesIn(here)]).toEqual([away.game(), [2]]);
  });

  test('a file whose last game is a loss does not end the streak', async () => {
    const [here, away] = [device(), device()];
    win(here);
    win(here);
    lose(away);
    await carry(away, here);
    expect(here.summary()).toMatchObject({ played: 3, losses: 1, currentStreak: 2 });
  });

  test('crossed and repeated imports count each game once, after it has left the list', async () => {
    const [a, b] = [veteran(), veteran()];
    const early = await fileOf(a);
    for (let round = 0; round < 3; round++) {
      for (let games = 0; games < 40; games++) [a, b].forEach(lose);
      await carry(a, b);
      await carry(b, a);
      for (const tab of [a, b]) expect((await importBackup(tab, early)).ok).toBe(true);
    }
    for (const tab of [a, b]) expect(tab.summary()).toMatchObject({ played: 244, wins: 2 });
  });

  test('a game begun on one device and won on another is one game and one win', async () => {
    const [a, b] = [device(), device()];
    playToLastStep(a);
    const file = await fileOf(a);
    await importBackup(b, file);
    b.resumeGame(a.id());
    b.dispatch(WINNING_STEP);
    expect(await importBackup(b, file)).toMatchObject({ value: { changed: false } });
    await carry(b, a);
    for (const tab of [a, b]) expect(tab.summary()).toMatchObject({ played: 1, wins: 1 });
    expect(a.wins()).toEqual([]);
  });

  test('at the limit of unfinished games it displaces none, and says what it left out', async () => {
    const tab = device();
    for (let deal = 1; deal <= 100; deal++) {
      tab.openGame(newGame({ suits: 2, deal }));
      tab.dispatch(DEAL);
    }
    expect(await carry(veteran(), tab)).toMatchObject({ value: { games: 0, gamesWithoutRoom: 1 } });
    expect(tab.summary(2)).toMatchObject({ played: 100, losses: 0 });
  });
});

describe('a store that fails', () => {
  test('full: the import says that it is not stored', async () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    storage.refuses = (call) => call === 'set';
    expect(await carry(veteran(), tab)).toMatchObject({ value: { isStored: false } });
  });

  test('down: an import is refused, and an export says that it is incomplete', async () => {
    const storage = memoryStorage();
    storage.refuses = () => true;
    const tab = openTab(slowly(storage, 1));
    await expect.poll(tab.game).not.toBeNull();
    expect(await carry(veteran(), tab)).toMatchObject({ error: { code: 'store-down' } });
    expect(await exportBackup(tab)).toMatchObject({ isComplete: false });
  });
});

describe('files', () => {
  const text = frozen('backup-v2.json');
  const old = frozen('backup-v1.json');
  const reversed = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['indentation and CRLF', JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
    ['the text of a chat around it', `[27/12 10:15] Me: ${text}\nSeen`],
    ['reordered keys', JSON.stringify(JSON.parse(text, reversed))],
    ['__proto__ keys', text.replaceAll('{"', '{"__proto__":{"polluted":true},"')],
  ])('%s: the same result', async (_, file) => {
    const [plain, tab] = [device(), device()];
    await importBackup(plain, text);
    expect(await importBackup(tab, file)).toMatchObject({ value: { changed: true } });
    expect(JSON.parse(await fileOf(tab))).toEqual(JSON.parse(await fileOf(plain)));
  });

  const [ledger] = JSON.parse(old).ledgers;
  const crowd = Array.from({ length: 52 }, (_, index) => ({ ...ledger, device: `d${index}` }));
  test.each([
    ['too-large', ' '.repeat(MAX_BACKUP_BYTES + 1)],
    ['empty', '\uFEFF\r\n'],
    ['not-a-backup', '<html>'],
    ['not-a-backup', saveGame(WINNABLE)],
    ['not-json', text.slice(0, -20)],
    ['newer-version', text.replace('"version":2', '"version":3')],
    ['bad-field', text.replace('"won",1199', '"won",1e999')],
    ['bad-field', old.replace('"played":4', '"played":-1')],
    ['bad-game', text.replace('"history":"zz"', '"history":"00"')],
    ['bad-game', text.replace('"version":1,"id":"', '"version":1,"id":"../')],
    ['too-many-devices', JSON.stringify({ ...JSON.parse(old), ledgers: crowd })],
  ])('%s is refused, and changes nothing', async (code, file) => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    const before = { ...storage.items };
    expect(await importBackup(tab, file)).toMatchObject({ ok: false, error: { code } });
    expect(storage.items).toEqual(before);
  });

  test.each([1, 2])('damage to version %i never throws, or lowers a record', async (version) => {
    const own = memoryStorage();
    const winner = openTab(own);
    win(winner);
    await winner.flush();
    const accepted = new Set<boolean>();
    const property = fc.asyncProperty(damaged(version === 1 ? old : text), async (file) => {
      const storage = memoryStorage({ ...own.items });
      const tab = openTab(storage);
      const before = { ...storage.items };
      const { ok } = await importBackup(tab, file);
      accepted.add(ok);
      if (!ok) return void expect(storage.items).toEqual(before);
      const again = openTab(storage);
      const { played, wins, helpedWins, bestScore, currentStreak } = again.summary();
      for (const { id } of again.list()) again.resumeGame(id);
      expect(again.problem()).toBeNull();
      expect(Math.min(wins, currentStreak)).toBeGreaterThanOrEqual(1);
      expect(played).toBeGreaterThanOrEqual(wins + helpedWins);
      expect(bestScore).toBeGreaterThanOrEqual(1199);
    });
    await fc.assert(property, { seed: 2, numRuns: 250 });
    expect(accepted.size).toBe(2);
  });
});

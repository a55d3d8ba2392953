import { newGame, parsePosition, saveGame } from '@spider-solitaire/core';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { damaged } from '../../../spider-core/test/text/damaged';
import { MAX_BACKUP_LENGTH } from '../../src/limits';
import { readBackup } from '../../src/storage/backup';
import { EMPTY_LIBRARY } from '../../src/storage/library';
import { DEAL, memoryStorage, openTab, slowly, startTab, UNDO, type Tab } from '../session/tabs';
import { LINE, lose, playToLastStep, win, WINNABLE, WINNING_STEP } from '../session/winning-line';
import { frozen } from './frozen';

// The clocks stand still, or each export of one game would differ from the last.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const device = async () => startTab(undefined, { storageKey: null });
const fileOf = (tab: Tab) => tab.exportBackup();
const carry = async (from: Tab, to: Tab) => to.importBackup(await fileOf(from));
const movesIn = (tab: Tab) => tab.list().map(({ moves }) => moves);

async function veteran() {
  const tab = await device();
  lose(tab);
  win(tab);
  tab.changeSettings({ theme: 'dark', sound: true });
  tab.switchLevel(4);
  tab.dispatch(DEAL);
  return tab;
}

describe('an import only adds', () => {
  test('it brings games, records, settings and the language, once', async () => {
    const [old, storage] = [await veteran(), memoryStorage()];
    const tab = await openTab(storage);
    tab.changeSettings({ theme: 'light' });
    expect(await tab.importBackup(await old.exportBackup({ locale: 'vi' }))).toEqual({
      ok: true,
      value: { changed: true, games: 1, gamesWithoutRoom: 0, locale: 'vi', isStored: true },
    });

    const again = await openTab(storage);
    expect(again.list().map(({ outcome }) => outcome)).toEqual(['unfinished', 'won', 'lost']);
    expect(again.records()).toMatchObject({ played: 2, wins: 1, losses: 1, currentStreak: 1 });
    expect(again.getState().settings).toMatchObject({ theme: 'light', sound: true });
    expect(again.game()).toEqual(old.game());
    expect(await carry(old, again)).toMatchObject({ value: { changed: false, games: 0 } });
  });

  test('a carried game that was played on both devices keeps both lines', async () => {
    const [here, away] = [
      await openTab(memoryStorage(), { defaultGame: WINNABLE }),
      await device(),
    ];
    here.play(...LINE.slice(0, 2));
    await carry(here, away);
    away.resumeGame(here.id());
    away.play(DEAL, DEAL, DEAL);
    here.dispatch(LINE[2]!);
    const mine = here.game();

    expect(await carry(away, here)).toMatchObject({ value: { games: 1 } });
    expect(await carry(away, here)).toMatchObject({ value: { changed: false } });
    expect([here.game(), movesIn(here).sort(), here.records().played]).toEqual([mine, [3, 5], 1]);
  });

  test('one that was played only on the other device goes on from there', async () => {
    const [here, away] = [await device(), await device()];
    here.dispatch(DEAL);
    await carry(here, away);
    away.resumeGame(here.id());
    away.dispatch(DEAL);
    await carry(away, here);
    expect([here.game(), movesIn(here)]).toEqual([away.game(), [2]]);
  });

  test('an older copy of the same line adds nothing, after an undo or a restart', async () => {
    const tab = await device();
    tab.openGame(WINNABLE);
    tab.play(...LINE.slice(0, 5));
    const file = await fileOf(tab);
    for (const change of [() => tab.play(UNDO), () => tab.play(UNDO, DEAL), tab.restart]) {
      change();
      expect(await tab.importBackup(file)).toMatchObject({ value: { changed: false } });
      expect(tab.list()).toHaveLength(1);
    }
  });

  test.each(['backup-v1.json', 'backup-v2.json'])('nor does one in %s', async (name) => {
    const tab = await device();
    await tab.importBackup(frozen(name));
    const { length } = tab.list();
    for (const change of [() => tab.play(UNDO, DEAL, DEAL), tab.restart, tab.newGame]) {
      change();
      expect(await tab.importBackup(frozen(name))).toMatchObject({ value: { changed: false } });
      expect(tab.list()).toHaveLength(length);
    }
  });

  test('the better of two wins of one game is kept, and it is one win', async () => {
    const [a, b] = [await device(), await device()];
    playToLastStep(a);
    await carry(a, b);
    for (let undos = 0; undos < 50; undos++) a.play(UNDO, { type: 'redo' });
    [a, b].forEach((tab) => tab.dispatch(WINNING_STEP));
    const worse = await fileOf(a);
    expect(await carry(b, a)).toMatchObject({ value: { changed: true } });
    await b.importBackup(worse);
    for (const tab of [a, b]) {
      expect(tab.records()).toMatchObject({ played: 1, wins: 1, bestScore: 1199 });
      expect(tab.list()).toMatchObject([{ outcome: 'won', score: 1199 }]);
    }
  });

  test('a loss on another device ends the streak, where it came in time', async () => {
    const [here, away] = [await device(), await device()];
    for (const play of [() => win(here), () => win(here), () => lose(away)]) {
      play();
      vi.advanceTimersByTime(1000);
    }
    await carry(away, here);
    // A result never comes before one that its device knew of, whatever the clock says.
    vi.setSystemTime(0);
    win(here);
    expect(here.records()).toMatchObject({ played: 4, currentStreak: 1, longestStreak: 2 });
  });

  test('on a fresh device the level leads to the restored game, not to the first deal', async () => {
    const away = await veteran();
    away.switchLevel(1);
    away.play(DEAL);
    const oneSuit = away.game();
    away.switchLevel(4);
    const tab = await openTab(memoryStorage());
    await carry(away, tab);
    expect(tab.game()).toEqual(away.game());
    tab.switchLevel(1);
    expect(tab.game()).toEqual(oneSuit);
  });

  test('it takes no game off the list, and brings back none that was removed here', async () => {
    const [here, away] = [await veteran(), await device()];
    await carry(here, away);
    const [, won, lost] = here.list();
    away.removeGame(won.id);
    here.removeGame(lost.id);
    await carry(away, here);
    expect(here.list().map(({ outcome }) => outcome)).toEqual(['unfinished', 'won']);
  });

  test('whatever export writes, import takes', async () => {
    const old = JSON.parse(frozen('backup-v2.json'));
    const row = (_, index) => [
      `game${index}`.padEnd(13, '0') + index,
      4,
      1e12 + index,
      'won',
      1100,
      200,
      600_000,
      1,
      0,
    ];
    old.records.results = Array.from({ length: 82_000 }, row);
    const [first, second] = [await device(), await device()];
    expect(JSON.stringify(old).length).toBeGreaterThan(5_000_000);
    await first.importBackup(JSON.stringify(old));
    await carry(first, second);
    expect(second.records(4)).toMatchObject({ wins: 82_000, currentStreak: 82_000 });
  });

  test('crossed and repeated imports count each game once, after it has left the list', async () => {
    const [a, b] = [await veteran(), await veteran()];
    const early = await fileOf(a);
    for (let round = 0; round < 3; round++) {
      for (let games = 0; games < 40; games++) [a, b].forEach(lose);
      await carry(a, b);
      await carry(b, a);
      for (const tab of [a, b]) expect((await tab.importBackup(early)).ok).toBe(true);
    }
    for (const tab of [a, b]) expect(tab.records()).toMatchObject({ played: 244, wins: 2 });
  });

  test('a game begun on one device and won on another is one game and one win', async () => {
    const [a, b] = [await device(), await device()];
    playToLastStep(a);
    const file = await fileOf(a);
    await b.importBackup(file);
    b.resumeGame(a.id());
    b.dispatch(WINNING_STEP);
    expect(await b.importBackup(file)).toMatchObject({ value: { changed: false } });
    await carry(b, a);
    for (const tab of [a, b]) expect(tab.records()).toMatchObject({ played: 1, wins: 1 });
    expect(a.wins()).toEqual([]);
  });

  test('at the limit of unfinished games it displaces none, and says what it left out', async () => {
    const tab = await device();
    for (let deal = 1; deal <= 100; deal++) {
      tab.openGame(newGame({ suits: 2, deal }));
      tab.dispatch(DEAL);
    }
    expect(await carry(await veteran(), tab)).toMatchObject({
      value: { games: 0, gamesWithoutRoom: 1 },
    });
    expect(tab.records(2)).toMatchObject({ played: 100, losses: 0 });
  });
});

describe('a store that fails', () => {
  test('full: the import says that it is not stored', async () => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    storage.refuses = (call) => call === 'set';
    expect(await carry(await veteran(), tab)).toMatchObject({ value: { isStored: false } });
  });

  test('down: an import is refused, and so is an export', async () => {
    const storage = memoryStorage();
    storage.refuses = () => true;
    const tab = await openTab(slowly(storage, 1));
    await expect.poll(tab.game).not.toBeNull();
    expect(await carry(await veteran(), tab)).toMatchObject({ error: { code: 'store-down' } });
    await expect(tab.exportBackup()).rejects.toThrow('cannot be read');
  });
});

describe('files', () => {
  const text = frozen('backup-v2.json');
  const old = frozen('backup-v1.json');
  const latest = frozen('backup-v3.json');
  const reversed = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['indentation and CRLF', JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
    ['the text of a chat around it', `[27/12 10:15] Me: ${text}\nSeen`],
    ['reordered keys', JSON.stringify(JSON.parse(text, reversed))],
    ['__proto__ keys', text.replaceAll('{"', '{"__proto__":{"polluted":true},"')],
  ])('%s: the same result', async (_, file) => {
    const [plain, tab] = [await device(), await device()];
    await plain.importBackup(text);
    expect(await tab.importBackup(file)).toMatchObject({ value: { changed: true } });
    expect(JSON.parse(await fileOf(tab))).toEqual(JSON.parse(await fileOf(plain)));
  });

  const wrapped = (file: string, width: number, lineBreak: string) =>
    file.replace(new RegExp(`.{${width}}`, 'g'), `$&${lineBreak}`);

  describe.each<[string, (file: string) => string]>([
    ['braces in the words around it', (file) => `My {old} games :-{ "1: CD\n${file}\nBye :-} {x}`],
    ['its file’s name above it', (file) => `"spider-backup-2026-12-27.json"\n${file}`],
    ['a code fence', (file) => '```json\n' + file + '```'],
    ['wrapped lines', (file) => wrapped(file, 7, '\r\n')],
    ['wrapped and quoted lines', (file) => `Lan wrote:\n> ${wrapped(file, 72, '\n> > ')}`],
    ['lines wrapped at its spaces', (file) => file.replaceAll(' ', '\n')],
    ['wraps that became spaces', (file) => wrapped(file, 76, ' ')],
    ['curly quotes', (file) => file.replace(/"([^"]*)"/g, '“$1”')],
    ['no-break spaces', (file) => file.replaceAll(',', ', ').replaceAll(' ', '\u00A0')],
    ['unseen marks', (file) => `\u202A${wrapped(file, 30, '\u200B\u00AD')}\u202C`],
    ['a second copy', (file) => file + file],
  ])('pasted with %s', (_, paste) => {
    test.each([1, 2, 3])('version %i is the same backup', (version) => {
      const file = [old, text, latest][version - 1]!;
      expect(readBackup(paste(file), EMPTY_LIBRARY)).toEqual(readBackup(file, EMPTY_LIBRARY));
    });
  });

  test('the position that a practice began at keeps its spaces', async () => {
    const start = '1: [AS 2S] KS QS JS TS 9S 8S 7S\n10: 6S 5S 4S 3S\ndone: S S S S S S S';
    const from = saveGame(parsePosition(start).value);
    const tab = await device();
    tab.openGame(parsePosition(start).value);
    tab.dispatch({ type: 'move', from: 9, to: 1, count: 1 });
    const purpose = JSON.stringify({ type: 'practice', from });
    const file = (await fileOf(tab)).replace('{"type":"chosen"}', purpose);
    const { games } = readBackup(file.replaceAll(' ', '\n'), EMPTY_LIBRARY).library;
    expect(games.get(tab.id())).toMatchObject([{ purpose: { from } }]);
  });

  test.each(['{', '}', '> ', '"1:', 'S'])('megabytes of %s are refused quickly', (part) => {
    const file = `"format":"spider-backup""1:${part.repeat(1_000_000)}`;
    const started = process.hrtime.bigint();
    expect(() => readBackup(file, EMPTY_LIBRARY)).toThrow('not valid JSON');
    expect(process.hrtime.bigint() - started).toBeLessThan(2e9);
  });

  test.each([
    ['too-large', ' '.repeat(MAX_BACKUP_LENGTH + 1)],
    ['empty', '\uFEFF\r\n'],
    ['not-a-backup', '<html>'],
    ['not-a-backup', saveGame(WINNABLE)],
    ['not-json', text.slice(0, -20)],
    ['not-json', `${text.slice(0, -20)}\nBye :-}`],
    ['not-json', latest.replaceAll('\\', '')],
    ['not-a-backup', 'spider-backup-2026-12-27.json'],
    ['several-backups', `Monday\n${text}\nFriday\n${latest}`],
    ['newer-version', text.replace('"version":2', '"version":4')],
    ['bad-field', text.replace('"won",1199', '"won",1e999')],
    ['bad-field', text.replace('"version":2', '"version":"2"')],
    ['bad-field', old.replace('"played":4', '"played":-1')],
    ['bad-game', text.replace('"history":"zz"', '"history":"00"')],
    ['bad-game', latest.replace('\\"history\\":\\"zz', '\\"history\\":\\"00')],
    ['bad-game', latest.replace('"outcome":"unfinished"', '"outcome":"won"')],
    ['bad-field', latest.replace(/"order":\d+/, '"order":9000000000000000')],
    ['newer-version', latest.replace('"library":{"version":1', '"library":{"version":2')],
    ['not-a-backup', undefined],
  ])('%s is refused, and changes nothing', async (code, file) => {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    const before = { ...storage.items };
    expect(await tab.importBackup(file)).toMatchObject({ ok: false, error: { code } });
    expect(storage.items).toEqual(before);
  });

  test.each([1, 2, 3])('damage to version %i never throws, or lowers a record', async (version) => {
    const own = memoryStorage();
    const winner = await openTab(own);
    win(winner);
    await winner.flush();
    const accepted = new Set<boolean>();
    const property = fc.asyncProperty(damaged([old, text, latest][version - 1]), async (file) => {
      const storage = memoryStorage({ ...own.items });
      const tab = await openTab(storage);
      const before = { ...storage.items };
      const { ok } = await tab.importBackup(file);
      accepted.add(ok);
      if (!ok) return void expect(storage.items).toEqual(before);
      const again = await openTab(storage);
      const { played, wins, helpedWins, bestScore } = again.records();
      for (const { id } of again.list()) again.resumeGame(id);
      expect(again.problem()).toBeNull();
      expect(wins).toBeGreaterThanOrEqual(1);
      expect(played).toBeGreaterThanOrEqual(wins + helpedWins);
      expect(bestScore).toBeGreaterThanOrEqual(1199);
    });
    await fc.assert(property, { seed: 2, numRuns: 120 });
    expect(accepted.size).toBe(2);
  });
});

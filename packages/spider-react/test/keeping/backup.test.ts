import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newGame } from '#core/rules/new-game';
import { loadGame, saveGame } from '#core/text/save';
import { damaged } from '../../../spider-core/test/text/damaged';
import { exportBackup, importBackup, MAX_BACKUP_BYTES } from '../../src/keeping/backup';
import { summarise } from '../../src/keeping/summary';
import { DEAL, memoryStorage, openTab, type Tab } from './tabs';
import { lose, playToLastStep, win, WINNING_STEP } from './winning-line';

const utf8 = (text: string) => Buffer.from(text);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const carry = (from: Tab, to: Tab) => importBackup(to, utf8(exportBackup(from)));
const device = () => openTab(memoryStorage());

function veteran() {
  const tab = device();
  lose(tab);
  win(tab);
  tab.changeSettings({ theme: 'dark', sound: true });
  tab.switchLevel(4);
  tab.act(DEAL);
  return tab;
}

describe('merging', () => {
  test('brings records, settings and unfinished games to a new device', () => {
    const [old, storage] = [veteran(), memoryStorage()];
    const tab = openTab(storage);
    tab.changeSettings({ theme: 'light' });
    const value = { changed: true, games: 1, gamesWithoutRoom: 0 };
    expect(carry(old, tab)).toEqual({ ok: true, value });

    const again = openTab(storage);
    expect(again.game()).toEqual(tab.game());
    expect(summarise(again, 1)).toEqual(summarise(old, 1));
    expect(again.getState().settings).toMatchObject({ theme: 'light', sound: true });
    again.switchLevel(4);
    expect(again.game()).toEqual(old.game());
    expect(carry(old, again)).toMatchObject({ value: { changed: false, games: 0 } });
  });

  test('repeated and crossed imports count each game once, long after it is folded', () => {
    const [a, b] = [veteran(), veteran()];
    const early = utf8(exportBackup(a));
    for (let round = 0; round < 3; round++) {
      for (let games = 0; games < 30; games++) [a, b].forEach(lose);
      [carry(a, b), carry(b, a), importBackup(a, early), importBackup(b, early)].forEach((result) =>
        expect(result.ok).toBe(true),
      );
    }
    expect(summarise(a, 1)).toMatchObject({ played: 184, wins: 2, bestScore: 1199 });
    expect(summarise(b, 1)).toMatchObject({ played: 184, wins: 2, bestScore: 1199 });
  });

  test('a game begun on one device and won on another is one game and one win', () => {
    const [a, b] = [device(), device()];
    win(a);
    playToLastStep(a);
    const file = utf8(exportBackup(a));
    importBackup(b, file);
    b.switchLevel(1);
    b.act(WINNING_STEP);
    expect(summarise(b, 1)).toMatchObject({ played: 2, wins: 2, currentStreak: 2 });
    for (let games = 0; games < 60; games++) lose(b);
    expect(importBackup(b, file)).toMatchObject({ value: { changed: false } });
    expect(summarise(b, 1)).toMatchObject({ played: 62, wins: 2, longestStreak: 2 });
  });

  test('a cloned store that has played more lowers no record', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    lose(tab);
    const clone = openTab(memoryStorage({ ...storage.items }));
    win(tab);
    for (let games = 0; games < 120; games++) lose(clone);
    carry(clone, tab);
    expect(summarise(tab, 1)).toMatchObject({ wins: 1, bestScore: 1199, longestStreak: 1 });
    expect(carry(clone, tab)).toMatchObject({ value: { changed: false } });
  });

  test('displaces no unfinished game', () => {
    const tab = openTab(memoryStorage(), { defaultSuits: 4 });
    tab.act(DEAL);
    for (let deal = 1; deal <= 5; deal++) {
      tab.visit(newGame({ suits: 2, deal }));
      tab.act(DEAL);
    }
    expect(carry(veteran(), tab)).toMatchObject({ value: { games: 0, gamesWithoutRoom: 1 } });
  });
});

describe('files', () => {
  const source = veteran();
  const text = exportBackup(source);
  const expected = summarise(source, 1);
  const indented = JSON.stringify(JSON.parse(text), null, '\t');
  const reversed = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['a BOM', utf8(`\uFEFF${text}`)],
    ['indentation and CRLF', utf8(indented.replaceAll('\n', '\r\n'))],
    ['reordered keys', utf8(JSON.stringify(JSON.parse(text, reversed)))],
    ['UTF-16LE', utf16(`\uFEFF${text}`)],
    ['UTF-16BE', utf16(`\uFEFF${text}`).swap16()],
    ['UTF-16LE without a BOM', utf16(text)],
    ['UTF-16BE without a BOM', utf16(text).swap16()],
    ['__proto__ keys', utf8(text.replaceAll('{"', '{"__proto__":{"polluted":true},"'))],
  ])('%s: the same result', (_, bytes) => {
    const tab = device();
    expect(importBackup(tab, bytes)).toMatchObject({ value: { games: 1 } });
    expect(summarise(tab, 1)).toEqual(expected);
    expect('polluted' in tab.getState().settings).toBe(false);
  });

  const { ledgers } = JSON.parse(text);
  const crowd = Array.from({ length: 51 }, (_, index) => ({ ...ledgers[0], device: `d${index}` }));
  test.each([
    ['too-large', ' '.repeat(MAX_BACKUP_BYTES + 1)],
    ['empty', '\uFEFF\r\n'],
    ['not-a-backup', '<html>'],
    ['not-a-backup', saveGame(source.game())],
    ['not-json', text.slice(0, -20)],
    ['newer-version', text.replace('"version":1', '"version":2')],
    ['bad-field', text.replace('"played":0', '"played":-1')],
    ['bad-field', text.replace('"score":1199', '"score":1e999')],
    ['bad-field', text.replace('"foldedUntil":0', '"foldedUntil":9007199254740991')],
    ['bad-game', text.replace('"history":"zz"', '"history":"00"')],
    ['too-many-devices', JSON.stringify({ ...JSON.parse(text), ledgers: crowd })],
  ])('%s is refused, and changes nothing', (code, file) => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    const before = { ...storage.items };
    expect(importBackup(tab, utf8(file))).toMatchObject({ ok: false, error: { code } });
    expect(storage.items).toEqual(before);
  });

  test('a damaged file never throws, lowers a record or leaves a store that cannot be read', () => {
    const sample = readFileSync(join(import.meta.dirname, '../frozen/backup-v1.json'), 'utf8');
    const own = memoryStorage();
    win(openTab(own));
    const accepted = new Set<boolean>();
    const property = fc.property(damaged(sample), (file) => {
      const storage = memoryStorage({ ...own.items });
      const tab = openTab(storage);
      const before = { ...storage.items };
      const { ok } = importBackup(tab, utf8(file));
      accepted.add(ok);
      if (!ok) return void expect(storage.items).toEqual(before);
      const again = openTab(storage);
      const { played, wins, helpedWins, bestScore } = summarise(again, 1);
      expect(again.trouble()).toBeNull();
      expect(wins).toBeGreaterThanOrEqual(1);
      expect(played).toBeGreaterThanOrEqual(wins + helpedWins);
      expect(bestScore).toBeGreaterThanOrEqual(1199);
      again.switchLevel(4);
      expect(loadGame(saveGame(again.game())).ok).toBe(true);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
    expect(accepted.size).toBe(2);
  });
});

import { gameAt, newGame, saveGame, stepsOf } from '@spider-solitaire/core';
import { describe, expect, test } from 'vitest';
import { importBackup } from '../../src/session/backup';
import { readGame } from '../../src/session/my-games';
import { markUnfinished, startPractice } from '../../src/session/review';
import { DEAL, memoryStorage, openTab, type Tab } from '../session/tabs';
import { LINE } from '../session/winning-line';
import { frozen } from '../storage/frozen';

const DEAL_29 = newGame({ suits: 1, deal: 29 });

/** A game that leaves the winning line after five moves. */
function played(storage = memoryStorage()) {
  const tab = openTab(storage);
  tab.openGame(DEAL_29);
  tab.play(...LINE.slice(0, 5), DEAL);
  return tab;
}
const practise = (tab: Tab, step = 5) => startPractice(tab, gameAt(tab.game(), step));
const entry = (tab: Tab, id: string) => tab.list().find((one) => one.id === id);

describe('practice', () => {
  test.each([0, 5])(
    'won from move %i, it is in no record and the original is as it was',
    async (step) => {
      const tab = played();
      const [id, original] = [tab.id(), saveGame(tab.game())];
      practise(tab, step);
      expect(tab.getState()).toMatchObject({ isPractice: true, keptGameId: id });
      tab.play(...LINE.slice(step));
      await tab.flush();
      expect(tab.wins()).toMatchObject([{ isPractice: true }]);
      expect(tab.summary()).toMatchObject({ played: 1, wins: 0, losses: 0, bestScore: null });
      expect(saveGame((await readGame(tab, id))!)).toBe(original);
      expect(entry(tab, id)).toMatchObject({ outcome: 'unfinished', ranked: true });
    },
  );

  test('given up, it is no loss', async () => {
    const tab = played();
    practise(tab, 0);
    tab.play(DEAL);
    tab.newGame();
    await tab.flush();
    expect(tab.summary()).toMatchObject({ played: 1, losses: 0 });
  });

  test('a reload returns to it, while its level and its deal lead to the original', () => {
    const storage = memoryStorage();
    const first = played(storage);
    const original = first.id();
    practise(first);
    first.play(LINE[5]);
    const practice = first.id();
    const tab = openTab(storage);
    expect(tab.getState()).toMatchObject({ gameId: practice, isPractice: true });
    tab.openGame(DEAL_29);
    expect(tab.id()).toBe(original);
    tab.resumeGame(practice);
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect(tab.getState()).toMatchObject({ gameId: original, isPractice: undefined });
  });

  test.each([[[]], [[DEAL]]])('a restart after %j is still practice', (actions) => {
    const tab = played();
    practise(tab);
    tab.play(...actions);
    tab.restart();
    tab.play(DEAL);
    expect(entry(tab, tab.id())).toMatchObject({ isPractice: true, ranked: false });
  });

  describe('the frozen samples', () => {
    function expectThePlayer(tab: Tab) {
      expect(tab.list()).toMatchObject([
        { deal: 29, moves: 6, isPractice: true, ranked: false },
        { deal: 29, moves: 6, ranked: true },
      ]);
      expect(tab.summary()).toMatchObject({ played: 1 });
      expect(tab.getState().settings).toMatchObject({
        ...{ mixedRuns: true, promptFirstMove: false, promptRefusal: false },
        ...{ promptEmptyColumn: false, promptEarlyDeal: false },
      });
      tab.resumeGame(tab.list()[0].id);
      expect([tab.getState().isPractice, stepsOf(tab.game())]).toEqual([true, LINE.slice(0, 6)]);
    }

    test('as stored', () => {
      expectThePlayer(openTab(memoryStorage(JSON.parse(frozen('practice-v1.json')))));
    });

    test('in a backup', async () => {
      const tab = openTab(memoryStorage());
      await importBackup(tab, frozen('backup-v2-practice.json'));
      expectThePlayer(tab);
    });
  });
});

describe('a review’s marks', () => {
  const MARKS = { helped: true, unaided: false };

  test('go on an unfinished game, on the table or not, and on no other', () => {
    const tab = played();
    const id = tab.id();
    tab.switchLevel(2);
    tab.play(DEAL);
    markUnfinished(tab, id, MARKS);
    expect([tab.getState().helped, entry(tab, tab.id())!.unaided]).toEqual([false, true]);
    expect(tab.events.at(-1)).toMatchObject({ type: 'help', game: { deal: 29 } });
    tab.resumeGame(id);
    expect([tab.getState().helped, entry(tab, id)!.unaided]).toEqual([true, false]);
  });

  test.each(['won', 'lost'])('leave a game that was %s alone', async (outcome) => {
    const storage = memoryStorage();
    const tab = openTab(storage, { defaultGame: DEAL_29 });
    const id = tab.id();
    tab.play(...(outcome === 'won' ? LINE : [DEAL]));
    if (outcome === 'lost') tab.newGame();
    await tab.flush();
    const before = { ...storage.items };
    markUnfinished(tab, id, MARKS);
    expect(entry(tab, id)).toMatchObject({ outcome });
    expect([storage.items, tab.told().includes('help')]).toEqual([before, false]);
  });
});

import { gameAt, newGame, saveGame, stepsOf } from '@spider-solitaire/core';
import { describe, expect, test } from 'vitest';
import { DEAL, memoryStorage, openTab, type Tab } from '../session/tabs';
import { LINE } from '../session/winning-line';
import { frozen } from '../storage/frozen';

const DEAL_29 = newGame({ suits: 1, deal: 29 });

/** A game that leaves the winning line after five moves. */
async function played(storage = memoryStorage()) {
  const tab = await openTab(storage);
  tab.openGame(DEAL_29);
  tab.play(...LINE.slice(0, 5), DEAL);
  return tab;
}
const practise = (tab: Tab, step = 5) => tab.practise(gameAt(tab.game(), step));
const PRACTICE = { purpose: { type: 'practice' } };
const isPractice = (tab: Tab) => tab.onTable().purpose.type === 'practice';
const entry = (tab: Tab, id: string) => tab.list().find((one) => one.id === id);

describe('practice', () => {
  test.each([0, 5])(
    'won from move %i, it is in no record and the original is as it was',
    async (step) => {
      const tab = await played();
      const [id, original] = [tab.id(), saveGame(tab.game())];
      practise(tab, step);
      expect([isPractice(tab), tab.keptId()]).toEqual([true, id]);
      tab.play(...LINE.slice(step));
      await tab.flush();
      expect(tab.wins()).toMatchObject([{ isPractice: true }]);
      expect(tab.records()).toMatchObject({ played: 1, wins: 0, losses: 0, bestScore: null });
      expect(saveGame(tab.library().game(id)!)).toBe(original);
      expect(entry(tab, id)).toMatchObject({ outcome: 'unfinished', ranked: true });
    },
  );

  test('given up, it is no loss', async () => {
    const tab = await played();
    practise(tab, 0);
    tab.play(DEAL);
    tab.newGame();
    await tab.flush();
    expect(tab.records()).toMatchObject({ played: 1, losses: 0 });
  });

  test('a reload returns to it, while its level and its deal lead to the original', async () => {
    const storage = memoryStorage();
    const first = await played(storage);
    const original = first.id();
    practise(first);
    first.play(LINE[5]);
    const practice = first.id();
    const tab = await openTab(storage);
    expect([tab.id(), isPractice(tab)]).toEqual([practice, true]);
    tab.openGame(DEAL_29);
    expect(tab.id()).toBe(original);
    tab.resumeGame(practice);
    tab.switchLevel(2);
    tab.switchLevel(1);
    expect([tab.id(), isPractice(tab)]).toEqual([original, false]);
  });

  test.each([[[]], [[DEAL]]])('a restart after %j is still practice', async (actions) => {
    const tab = await played();
    practise(tab);
    tab.play(...actions);
    tab.restart();
    tab.play(DEAL);
    expect(entry(tab, tab.id())).toMatchObject({ ...PRACTICE, ranked: false });
  });

  describe('the frozen samples', () => {
    function expectThePlayer(tab: Tab) {
      expect(tab.list()).toMatchObject([
        { deal: 29, moves: 6, ...PRACTICE, ranked: false },
        { deal: 29, moves: 6, ranked: true },
      ]);
      expect(tab.records()).toMatchObject({ played: 1 });
      expect(tab.getState().settings).toMatchObject({
        ...{ mixedRuns: true, promptFirstMove: false, promptRefusal: false },
        ...{ promptEmptyColumn: false, promptEarlyDeal: false },
      });
      tab.resumeGame(tab.list()[0].id);
      expect([isPractice(tab), stepsOf(tab.game())]).toEqual([true, LINE.slice(0, 6)]);
      tab.restart();
      expect(stepsOf(tab.game())).toEqual(LINE.slice(0, 5));
    }

    test('as stored', async () => {
      expectThePlayer(await openTab(memoryStorage(JSON.parse(frozen('practice-v1.json')))));
    });

    test('in a backup', async () => {
      const tab = await openTab(memoryStorage());
      await tab.importBackup(frozen('backup-v2-practice.json'));
      expectThePlayer(tab);
    });
  });
});

describe('the marks of help', () => {
  function mark(tab: Tab, id: string) {
    for (const by of ['hint', 'solver'] as const) tab.session.markHelp(tab.library().game(id)!, by);
    tab.session.publish();
  }

  test('go on an unfinished game, on the table or not, and on no other', async () => {
    const tab = await played();
    const id = tab.id();
    tab.switchLevel(2);
    tab.play(DEAL);
    mark(tab, id);
    await tab.flush();
    expect([tab.getState().helped, entry(tab, tab.id())!.unaided]).toEqual([false, true]);
    expect(tab.told()).not.toContain('help');
    tab.resumeGame(id);
    expect([tab.getState().helped, entry(tab, id)!.unaided]).toEqual([true, false]);
  });

  test.each(['won', 'lost'])('leave a game that was %s as it ended', async (outcome) => {
    const tab = await openTab(memoryStorage(), { defaultGame: DEAL_29 });
    const id = tab.id();
    tab.play(...(outcome === 'won' ? LINE : [DEAL]));
    if (outcome === 'lost') tab.newGame();
    const records = tab.records();
    mark(tab, id);
    expect(entry(tab, id)).toMatchObject({ outcome, unaided: true });
    expect([tab.records(), tab.getState().helped]).toEqual([records, false]);
    expect(tab.told()).not.toContain('help');

    // The solver's mark is on the cards, so it holds for the next try.
    tab.openGame(DEAL_29);
    tab.play(...LINE);
    expect(tab.wins().at(-1)).toMatchObject({ helped: true });
  });
});

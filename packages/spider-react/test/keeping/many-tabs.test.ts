import fc from 'fast-check';
import { expect, test } from 'vitest';
import { status } from '#core/rules/status';
import { summarise } from '../../src/keeping/summary';
import { announceWrite, DEAL, memoryStorage, openTab, type Tab } from './tabs';
import { LINE, WINNABLE } from './winning-line';

/** Plays on along the winning line, from wherever the stored game has got to. */
function advance(tab: Tab, until: number) {
  tab.visit(WINNABLE);
  LINE.slice(tab.game().cursor, until).forEach(tab.act);
}

const DEEDS: ((tab: Tab) => void)[] = [
  (tab) => advance(tab, -1),
  (tab) => advance(tab, LINE.length),
  (tab) => tab.game().deal === WINNABLE.deal && tab.act(LINE[tab.game().cursor] ?? DEAL),
  (tab) => tab.game().suits === 4 && tab.act(DEAL),
  (tab) => tab.switchLevel(4),
  (tab) => tab.newGame(tab.game().suits),
  (tab) => tab.restart(),
  (tab) => tab.markHelped(),
  () => announceWrite('k:records'),
];

test('whatever three tabs do, and whenever they reload, the records hold each win once', () => {
  const deed = fc.nat(DEEDS.length - 1);
  const step = fc.noBias(fc.record({ tab: fc.nat(2), deed, reload: fc.nat(4) }));
  let allWins = 0;
  const property = fc.property(fc.array(step, { minLength: 25, maxLength: 30 }), (steps) => {
    const storage = memoryStorage();
    let won = 0;
    const open = () => openTab(storage, { defaultGame: WINNABLE, onWin: () => won++ });
    const tabs = [open(), open(), open()];
    for (const { tab, deed, reload } of steps) {
      DEEDS[deed]!(tabs[tab]!);
      if (reload > 0) continue;
      tabs[tab]!.close();
      tabs[tab] = open();
    }
    tabs.forEach((tab) => tab.close());

    const last = openTab(storage);
    const { wins, helpedWins, played, recent } = summarise(last, 1);
    expect(wins + helpedWins).toBe(won);
    expect(played - recent.length).toBeOneOf([0, 1]);
    expect([last.trouble(), status(last.game()) === 'won']).toEqual([null, false]);
    last.close();
    allWins += won;
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
  expect(allWins).toBeGreaterThan(30);
});

// A model of what the player did is kept beside tabs that share a bad store, and the two are compared.
import { legalMoves, newGame, stepsOf, type Suits } from '@spider-solitaire/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../src/session/backup';
import { recordId } from '../../src/storage/saved-game';
import { DEAL, memoryStorage, openTab, pass, sleep, UNDO, type Tab } from '../session/tabs';
import { LINE, win, WINNABLE } from '../session/winning-line';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function createWorld(seed: number) {
  // This seeds the deals and the games' ids too.
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(() =>
    BigUint64Array.of(BigInt(Math.floor(Math.random() * 2 ** 52))),
  );
  vi.spyOn(Math, 'random').mockImplementation(
    () => (seed = (seed * 48_271) % 0x7fffffff) / 2 ** 31,
  );
  const below = (count: number) => Math.floor(Math.random() * count);
  const pick = <T>(items: readonly T[]) => items[below(items.length)]!;
  const disk = memoryStorage();
  const server = { isDown: false, failureRate: 0.08 };
  const model = {
    actions: 0,
    begun: new Set<string>(),
    givenUp: new Set<string>(),
    won: new Set<string>(),
    /** The highest revision of each game that the store has said it wrote. */
    acknowledged: new Map<string, number>(),
  };

  /** One page's way to the store. A call can fail before it takes effect, or after. */
  function connect() {
    const page = { isKilled: false };
    async function call<T>(effect: () => T) {
      for (const isBefore of [true, false]) {
        const result = isBefore ? undefined : effect();
        await sleep(below(300));
        if (page.isKilled) await new Promise(() => {});
        if (server.isDown || Math.random() < server.failureRate) throw new Error('No answer');
        if (!isBefore) return result as T;
      }
    }
    return Object.assign(page, {
      getItem: async (key: string) => (await call(() => disk.getItem(key))) ?? null,
      removeItem: (key: string) => call(() => disk.removeItem(key)),
      async setItem(key: string, text: string) {
        await call(() => disk.setItem(key, text));
        if (!key.startsWith('k:saved:')) return;
        const { id, revision } = JSON.parse(text);
        model.acknowledged.set(id, Math.max(revision, model.acknowledged.get(id) ?? 0));
      },
    });
  }

  const link = () =>
    below(2) ? WINNABLE : newGame({ suits: pick<Suits>([1, 2, 4]), deal: 1 + below(4) });

  function mount(storage: ReturnType<typeof connect>) {
    const tab = openTab(storage, below(4) ? {} : { defaultGame: link() });
    tab.listen(({ type }) => {
      if (type === 'win') model.won.add(recordId(tab.id()));
      if (type !== 'action') return;
      model.begun.add(tab.id());
      model.actions++;
    });
    return tab;
  }

  function move(tab: Tab) {
    if (tab.view().deal !== 29) return tab.dispatch(pick([...legalMoves(tab.game()), DEAL, UNDO]));
    const played = stepsOf(tab.game()).length;
    tab.play(...(below(8) ? LINE.slice(played, played + 1 + below(50)) : [UNDO]));
  }

  function giveUp(tab: Tab, command: () => void, id = tab.id()) {
    // While another game is being read, the command would wait and give up that one.
    if (tab.dispatch({ type: 'move', from: 0, to: 0, count: 1 }) === 'not-ready') return;
    model.givenUp.add(recordId(id));
    command();
  }

  const commands: ((tab: Tab) => unknown)[] = [
    ...Array(14).fill(move),
    (tab) => tab.openGame(link()),
    (tab) => tab.openGame(WINNABLE),
    (tab) => tab.switchLevel(pick<Suits>([1, 2, 4])),
    (tab) => tab.list().length && tab.resumeGame(pick(tab.list()).id),
    (tab) => tab.refresh(),
    (tab) => below(2) && tab.restart(),
    (tab) => below(3) || giveUp(tab, tab.newGame),
    (tab) => {
      const id = below(6) ? undefined : pick(tab.list())?.id;
      if (id) giveUp(tab, () => tab.removeGame(id), id);
    },
  ];

  async function playOn(tab: Tab) {
    if (tab.getState().game) pick(commands)(tab);
    if (below(server.isDown ? 12 : 120) === 0) server.isDown = !server.isDown;
    await vi.advanceTimersByTimeAsync(below(6) ? below(250) : below(4000));
  }

  return { below, pick, disk, server, model, connect, mount, playOn };
}

type World = ReturnType<typeof createWorld>;

/** Lets the store recover and every tab finish, and then reads it as a new device would. */
async function expectNothingLost({ server, disk, model }: World, tabs: Tab[]) {
  const { failureRate } = server;
  Object.assign(server, { isDown: false, failureRate: 0 });
  await pass(60_000);
  await pass(30_000);
  server.failureRate = failureRate;
  expect(tabs.map((tab) => tab.getState().saveStatus)).toEqual(tabs.map(() => 'saved'));

  const reader = openTab(memoryStorage({ ...disk.items }));
  const listed = new Map(reader.list().map((entry) => [entry.id, entry]));
  for (const id of model.begun) {
    const mayHaveEnded = model.givenUp.has(recordId(id)) || model.won.has(recordId(id));
    if (!mayHaveEnded) expect(listed.get(id)?.outcome, id).toBe('unfinished');
  }
  for (const { id, outcome } of listed.values()) {
    if (outcome === 'lost') expect(model.givenUp, id).toContain(recordId(id));
    if (outcome !== 'unfinished') continue;
    const { revision } = JSON.parse(disk.items[`k:saved:${id}`]!);
    expect(revision, id).toBeGreaterThanOrEqual(model.acknowledged.get(id) ?? 1);
  }
  expect(reader.summary(1).wins).toBe(model.won.size);
  expect(reader.problem()).toBeNull();
  reader.close();
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, index) => 1000 + index);

test.each(SEEDS)('three tabs lose no game and count each win once (seed %i)', async (seed) => {
  const world = createWorld(seed);
  const { below, pick, model } = world;
  const otherDevice = openTab(memoryStorage());
  win(otherDevice);
  const otherWin = otherDevice.id();
  otherDevice.switchLevel(2);
  otherDevice.dispatch(DEAL);
  const { text: otherBackup } = await exportBackup(otherDevice);
  const backups = [otherBackup];

  async function importInto(tab: Tab) {
    const text = pick(backups);
    if (!(await importBackup(tab, text)).ok || text !== otherBackup) return;
    model.won.add(otherWin);
    model.begun.add(otherDevice.id());
  }

  const pages = [1, 2, 3].map(world.connect);
  const tabs = pages.map(world.mount);
  for (let round = 1; round <= 900; round++) {
    const index = below(3);
    const tab = tabs[index]!;
    const chance = tab.getState().game ? below(100) : -1;
    if (chance === 0) void exportBackup(tab).then(({ text }) => backups.push(text));
    if (chance === 1 || chance === 2) void importInto(tab);
    if (chance > 95) {
      tab.close();
      tabs[index] = world.mount(pages[index]!);
    }
    await world.playOn(tabs[index]!);
    if (round % 150 === 0) await expectNothingLost(world, tabs);
  }
  expect(model.actions).toBeGreaterThan(1000);
  expect(model.won.size).toBeGreaterThan(3);
});

test.each(SEEDS)('a killed tab resumes at its last acknowledged write (seed %i)', async (seed) => {
  const world = createWorld(seed);
  let resumed = 0;
  for (let visit = 0; visit < 30; visit++) {
    const page = world.connect();
    const tab = world.mount(page);
    const behind: string[] = [];
    tab.listen(({ type }) => {
      if (type !== 'resume' && type !== 'start') return;
      const revision = tab.getLibrary().game(tab.id()).value?.revision ?? 0;
      const written = world.model.acknowledged.get(tab.id()) ?? 0;
      // While the list cannot be read, a bookmark can deal a removed game's cards again.
      const isRemoved =
        world.model.givenUp.has(recordId(tab.id())) && !world.disk.items[`k:saved:${tab.id()}`];
      if (revision < written && !isRemoved) behind.push(tab.id());
      resumed += Number(type === 'resume');
    });
    for (let rounds = world.below(25); rounds > 0; rounds--) await world.playOn(tab);
    page.isKilled = true;
    tab.close();
    expect(behind).toEqual([]);
  }
  const reader = openTab(world.disk);
  const known = new Set([...reader.list().map(({ id }) => id), ...world.model.givenUp]);
  expect([...world.model.acknowledged.keys()].filter((id) => !known.has(id))).toEqual([]);
  expect(resumed).toBeGreaterThan(5);
});

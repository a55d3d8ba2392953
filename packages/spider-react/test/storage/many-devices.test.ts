// A model of what the player did is kept beside devices that share a bad store, and the two are
// compared. A fourth device has no store at all, and trades backups with them.
import { legalMoves, newGame, stepsOf, type Suits } from '@spider-solitaire/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  DEAL,
  memoryStorage,
  onDevice,
  pass,
  peek,
  sleep,
  startTab,
  UNDO,
  type Tab,
} from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';

beforeEach(() => void vi.useFakeTimers({ now: new Date('2027-06-01T12:00') }));
const pages: { isKilled: boolean }[] = [];
afterEach(() => {
  // A page that lived on would draw from the next seed's numbers.
  for (const page of pages.splice(0)) page.isKilled = true;
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const below = (count: number) => Math.floor(Math.random() * count);
const pick = <T>(items: readonly T[]) => items[below(items.length)]!;

/** This seeds the deals and the ids too. */
function seedRandom(seed: number) {
  vi.spyOn(Math, 'random').mockImplementation(
    () => (seed = (seed * 48_271) % 0x7fffffff) / 2 ** 31,
  );
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(() =>
    BigUint64Array.of(BigInt(below(2 ** 30)) * 2n ** 30n + BigInt(below(2 ** 30))),
  );
}

/** What happened, as the events told it. It shares no code with the library. */
class Model {
  /** The log of each line of play at its last action, by the game's id. */
  readonly logs = new Map<string, Set<string>>();
  readonly removed = new Set<string>();
  readonly ends: { id: string; suits: number; score?: number; order: number }[] = [];
  readonly counts = { actions: 0, lateWrites: 0, closedUnsaved: 0, imports: 0 };

  note(tab: Tab, command: () => unknown) {
    const { results } = tab.session.library;
    // A result is ordered by when it ended, but never before one that its device knew.
    const order = Math.max(Date.now(), ...[...results.values()].map((known) => known.order + 1));
    const [before, told] = [tab.getState().saved!, tab.events.length];
    const removed = command();
    const { id, suits, log, score } = tab.getState().saved!;
    const types = tab.events.slice(told).map(({ type }) => type);
    if (types.includes('action')) this.logs.set(id, (this.logs.get(id) ?? new Set()).add(log));
    this.counts.actions += types.filter((type) => type === 'action').length;
    if (types.includes('win')) this.ends.push({ id, suits, score, order });
    const lost = removed?.['id'] ? removed : before;
    if (types.includes('give-up'))
      this.ends.push({ id: lost['id'].split('~')[0], suits: lost['suits'], order });
  }

  /** A game's best win, or else its last loss unless it goes on. */
  oneSuitRecords(goingOn: Set<string>) {
    const byGame = new Map<string, Model['ends'][number]>();
    const ranked = this.ends.filter(({ suits }) => suits === 1);
    ranked.sort((a, b) => (a.score ?? -1e9) - (b.score ?? -1e9) || a.order - b.order);
    for (const end of ranked) if (end.score || !goingOn.has(end.id)) byGame.set(end.id, end);
    const ends = [...byGame.values()].sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
    const scores = ends.flatMap(({ score }) => score ?? []);
    const streaks = ends
      .map(({ score }) => (score ? 'w' : ' '))
      .join('')
      .split(' ');
    return {
      wins: scores.length,
      losses: ends.length - scores.length,
      bestScore: scores.length > 0 ? Math.max(...scores) : null,
      currentStreak: streaks.at(-1)!.length,
      longestStreak: Math.max(...streaks.map(({ length }) => length)),
    };
  }
}

function createWorld() {
  const disk = memoryStorage();
  const model = new Model();
  const network = { isBad: false };

  /** One page's way to the store. A call can fail before it takes effect, or after, or land late. */
  function connect(device: { isOffline: boolean }) {
    const page = { isKilled: false };
    pages.push(page);
    const chance = (share: number) => network.isBad && Math.random() < share;
    async function leg() {
      if (page.isKilled) await new Promise(() => {});
      await sleep(below(200));
      if (page.isKilled) await new Promise(() => {});
      if (device.isOffline || chance(0.01)) throw new Error('No answer');
    }
    async function call<T>(effect: () => T, canBeLate = false) {
      await leg();
      if (canBeLate && chance(0.04)) {
        model.counts.lateWrites++;
        void sleep(6000 + below(15_000)).then(effect);
        await sleep(5000);
        throw new Error('Timed out');
      }
      const result = effect();
      await leg();
      return result;
    }
    return Object.assign(page, {
      getItem: (key: string) => call(() => disk.getItem(key)),
      setItem: (key: string, text: string) => call(() => disk.setItem(key, text), true),
      removeItem: (key: string) => call(() => disk.removeItem(key), true),
    });
  }

  function createDevice(name: string, clockError: number) {
    const device = {
      isOffline: false,
      clockError,
      page: undefined!,
      tab: undefined as Tab,
      reopen,
    };
    function reopen() {
      if (device.tab) {
        model.counts.closedUnsaved += Number(device.tab.getState().saveStatus !== 'saved');
        device.page.isKilled = true;
        device.tab.close();
      }
      device.page = connect(device);
      device.tab = startTab(...onDevice(name, device.page));
    }
    reopen();
    return device;
  }

  return { disk, model, network, createDevice };
}

const link = () =>
  below(2) ? WINNABLE : newGame({ suits: pick<Suits>([1, 2, 4]), deal: 1 + below(4) });

function move(tab: Tab) {
  if (tab.view().deal !== 29) return tab.dispatch(pick([...legalMoves(tab.game()), DEAL, UNDO]));
  const played = stepsOf(tab.game()).length;
  tab.play(...(below(6) ? LINE.slice(played, played + 1 + below(50)) : [UNDO]));
}

const COMMANDS: ((tab: Tab, model: Model) => unknown)[] = [
  ...Array(12).fill(move),
  (tab) => void tab.openGame(link()),
  (tab) => void tab.openGame(WINNABLE),
  (tab) => tab.switchLevel(pick<Suits>([1, 2, 4])),
  (tab) => tab.list().length && tab.resumeGame(pick(tab.list()).id),
  (tab) => void tab.refresh(),
  (tab) => below(2) && tab.restart(),
  (tab) => below(2) || tab.newGame(),
  (tab, model) => {
    const game = below(5) ? undefined : pick(tab.list());
    if (!game) return;
    model.removed.add(game.id.split('~')[0]!);
    tab.removeGame(game.id);
    return game;
  },
];

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, index) => 1000 + index);

test.each(SEEDS)('no line of play, win, best score or streak is lost (seed %i)', async (seed) => {
  seedRandom(seed);
  const { disk, model, network, createDevice } = createWorld();
  const devices = [createDevice('a', 0), createDevice('b', -40_000), createDevice('c', 25_000)];
  const away = { tab: startTab(undefined, { storageKey: null }), clockError: 0 };

  async function carry(from: Tab, to: Tab) {
    if (!from.getState().isRead || !to.getState().isRead) return;
    model.counts.imports++;
    void to.importBackup(await from.exportBackup());
    await pass(0);
  }

  async function expectNothingLost() {
    network.isBad = false;
    for (const device of devices) device.isOffline = false;
    await pass(60_000);
    await carry(away.tab, devices[0]!.tab);
    for (const device of devices) {
      device.reopen();
      await pass(30_000);
    }
    expect(devices.map(({ tab }) => tab.getState().saveStatus)).toEqual([
      'saved',
      'saved',
      'saved',
    ]);
    expect(Object.keys(localStorage).filter((key) => key.includes(':unsent:'))).toEqual([]);

    const visitor = await peek(disk);
    const { games } = visitor.session.library;
    for (const [id, logs] of model.logs) {
      if (model.removed.has(id)) continue;
      const isKept = (log: string) => games.get(id)?.some((line) => line.log.startsWith(log));
      expect(
        [...logs].filter((log) => !isKept(log)),
        id,
      ).toEqual([]);
    }
    const unfinished = visitor.list().filter(({ outcome }) => outcome === 'unfinished');
    const goingOn = new Set(unfinished.map(({ id }) => id.split('~')[0]!));
    expect(visitor.records(1)).toMatchObject(model.oneSuitRecords(goingOn));
    expect(visitor.problem()).toBeNull();
    visitor.close();
    network.isBad = true;
  }

  // A store is known by its id, so the first visit must get as far as writing one.
  await pass(10_000);
  network.isBad = true;
  for (let round = 1; round <= 600; round++) {
    const device = pick(devices);
    const chance = below(100);
    if (chance < 2) await carry(device.tab, away.tab);
    else if (chance < 4) await carry(away.tab, device.tab);
    else if (chance < (device.isOffline ? 25 : 7)) device.isOffline = !device.isOffline;
    // Until the store has answered once, nobody can tell whose play it is, and so it is not kept.
    else if (chance > 94 && device.tab.getState().isRead) device.reopen();

    const { tab, clockError } = below(8) ? device : away;
    vi.setSystemTime(Date.now() + clockError);
    if (tab.game()) model.note(tab, () => pick(COMMANDS)(tab, model));
    vi.setSystemTime(Date.now() - clockError);
    await vi.advanceTimersByTimeAsync(1 + (below(4) ? below(1500) : below(8000)));
    if (round % 200 === 0) await expectNothingLost();
  }
  expect(model.counts.actions).toBeGreaterThan(500);
  expect(Math.min(...Object.values(model.counts), model.ends.length)).toBeGreaterThan(3);
});

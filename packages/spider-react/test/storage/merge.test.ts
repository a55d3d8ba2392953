// The merge is what makes the order of tabs, devices, backups and migrations not matter.
import { newGame } from '@spider-solitaire/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { migrated } from '../../src/storage/format';
import {
  EMPTY_LIBRARY,
  libraryData,
  merge,
  readLibrary,
  type Library,
} from '../../src/storage/library';
import { canonical } from '../../src/storage/order';
import { newSavedGame, rankOf } from '../../src/storage/saved-game';

// Few values, so that copies of one thing meet often, and often tie.
const small = fc.nat(3);
const id = fc.constantFrom('a', 'b');
const ending = fc.constantFrom('lost', 'helped', 'won');
const figures = { score: small, moves: small, timeMs: small };
const base = newSavedGame(newGame({ suits: 1, deal: 1 }), { type: 'level' });

const line = fc
  .record({
    log: fc.string({ unit: fc.constantFrom('U', 'R'), minLength: 1, maxLength: 4 }),
    outcome: fc.oneof(fc.constant('unfinished'), ending),
    ...{ unaided: fc.boolean(), isRemoved: fc.boolean(), at: small, order: small, ...figures },
  })
  .map((fields) => ({ ...base, ...fields }));
const keyed = (entry) => fc.dictionary(id, entry);
const suits = fc.constant(1);

const library: fc.Arbitrary<Library> = fc
  .record({
    games: keyed(fc.array(line, { minLength: 1, maxLength: 3 })),
    dropped: fc.dictionary(fc.constant('a'), small),
    opened: keyed(fc.record({ id, order: small })),
    results: keyed(
      fc.record({
        suits,
        outcome: ending,
        unaided: fc.boolean(),
        at: small,
        order: small,
        ...figures,
      }),
    ),
    totals: keyed(
      fc.record({
        ...{ suits, until: small, played: small, wins: small, helpedWins: small },
        ...{ longestStreak: small, games: keyed(small) },
        best: fc.option(fc.record(figures), { nil: undefined }),
        streak: fc.record({ order: small, length: small }),
      }),
    ),
    daily: keyed(
      fc.record({
        date: fc.constant('2027-01-01'),
        suits,
        onTime: fc.constant(true),
        outcome: ending,
        ...figures,
      }),
    ),
    helped: keyed(fc.constant(true)),
    challenges: keyed(fc.record({ link: id, score: small, order: small })),
    settings: keyed(fc.record({ value: fc.boolean(), order: small })),
    reported: keyed(fc.constant(true)),
  })
  .map((sections) => read({ version: 1, ...sections }));

function read(data: unknown) {
  return readLibrary(data, (fault) => {
    throw fault;
  });
}

const textOf = (one: Library) => canonical(libraryData(one));
const holds = (property: (a: Library, b: Library, c: Library) => void) =>
  fc.assert(
    fc.property(library, library, library, (...all) => void property(...all)),
    { seed: 19, numRuns: 600 },
  );

test('the libraries tried have every section', () => {
  const tried = fc.sample(library, { seed: 19, numRuns: 30 }).reduce(merge);
  expect(Object.keys(EMPTY_LIBRARY).filter((name) => tried[name].size === 0)).toEqual([]);
});

test('it is commutative', () =>
  holds((a, b) => expect(textOf(merge(a, b))).toBe(textOf(merge(b, a)))));

test('it is associative', () =>
  holds((a, b, c) => expect(textOf(merge(merge(a, b), c))).toBe(textOf(merge(a, merge(b, c))))));

test('it is idempotent, and returns the very same library when nothing is new', () =>
  holds((a, b) => {
    const both = merge(a, b);
    const reread = read(JSON.parse(JSON.stringify(libraryData(both))));
    for (const known of [a, b, both, reread]) expect(merge(both, known)).toBe(both);
  }));

test('a line of play goes only if it was played on, or its game was dropped', () =>
  holds((a, b) => {
    const { games, dropped } = merge(a, b);
    for (const [id, lines] of [...a.games, ...b.games]) {
      for (const { log } of lines) {
        if (log.length <= (dropped.get(id) ?? -1)) continue;
        expect(games.get(id)!.filter((kept) => kept.log.startsWith(log))).not.toEqual([]);
      }
    }
  }));

test('no result is replaced by a worse one', () =>
  holds((a, b) => {
    const both = merge(a, b);
    for (const section of ['results', 'daily'] as const) {
      for (const [id, result] of [...a[section], ...b[section]]) {
        const kept = both[section].get(id)!;
        expect(rankOf(kept.outcome)).toBeGreaterThanOrEqual(rankOf(result.outcome));
        if (kept.outcome !== result.outcome || kept.outcome === 'lost') continue;
        expect(kept.score).toBeGreaterThanOrEqual(result.score);
        if (section === 'results') expect(kept.timeMs).toBeLessThanOrEqual(result.timeMs);
      }
    }
  }));

test('a format that gets a new version reads each older one through its migrations', () => {
  const migrations = {
    1: (data) => ({ seconds: data.minutes * 60 }),
    2: (data) => ({ ms: data.seconds * 1000 }),
  };
  const readAs = (data: object) => migrated({ version: 3, migrations }, data).ms;
  const stored = [
    { version: 1, minutes: 2 },
    { version: 2, seconds: 120 },
    { version: 3, ms: 120_000 },
  ];
  expect(stored.map(readAs)).toEqual([120_000, 120_000, 120_000]);
  expect(() => readAs({ version: 4 })).toThrow('newer than 3');
  expect(() => readAs({ version: 0 })).toThrow('no version 0');
});

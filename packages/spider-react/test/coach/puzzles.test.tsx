import { newGame, view, type Game } from '@spider-solitaire/core';
import { act, cleanup, fireEvent, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { search } from '../../src/engine/engine';
import { actions, dialog, find, mount } from '../dialogs/mount';
import { DEAL, memoryStorage, openTab, settle } from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';
import { BLUNDER, ONE_CHANCE, TWO_STEPS, TWO_STEPS_PLAN } from './positions';

vi.mock('../../src/engine/engine', { spy: true });
afterEach(() => void vi.mocked(search).mockReset());

const LONG = { timeout: 30_000 };
const said = () => find('.spider-puzzle-state [aria-hidden]').textContent!.replaceAll('\ufe0e', '');
const verdict = () => find('[data-verdict]').dataset.verdict;
const mainButton = () => find('[role="dialog"] [data-main]').dataset.action;
const hiddenCards = () => dialog().querySelectorAll('[data-card]:not([data-face])').length;

describe('a puzzle', () => {
  const TURN = { step: 0, goal: 'turn-card', solution: TWO_STEPS_PLAN };

  async function opened(
    misses = [TURN, TURN],
    defaultGame = TWO_STEPS,
    played = TWO_STEPS_PLAN[0],
  ) {
    const review = {
      chances: [0, 1].map((step) => ({ step, chance: 0.5 })),
      mistakes: [],
      luck: [],
    };
    vi.mocked(search).mockImplementation(async ({ kind }) => ({ review, misses })[kind]);
    const [storage, onEvent] = [memoryStorage(), vi.fn()];
    const game = await mount({ defaultGame, storageKey: 'k', storage, onEvent });
    game.play(played);
    await game.open('menu', 'review');
    // Only a numbered game has a record to lose by it.
    if (view(defaultGame).deal) await game.press('ask-coach');
    await waitFor(() => expect(actions()).toContain('puzzles'), LONG);
    await game.press('puzzles');
    await act(settle);
    /** Plays by the keys, which number the columns from 1. */
    const type = (...moves: { from: number; to: number }[]) =>
      game.user.keyboard(
        moves.map(({ from, to }) => `${(from + 1) % 10}{Enter}${(to + 1) % 10}{Enter}`).join(''),
      );
    return { ...game, storage, onEvent, type };
  }

  test('states its goal, counts the moves, shows no new card, and touches no record', async () => {
    const { type, storage, onEvent, game } = await opened();
    const [stored, events, onTable] = [{ ...storage.items }, onEvent.mock.calls.length, game()];
    const hidden = hiddenCards();
    expect(find('h2').textContent).toBe('Turn a card over');
    expect(said()).toBe('It can be done in 2 moves, and you may take up to 8.');
    expect(dialog().querySelector('.spider-arrows')).toBeNull();

    await type(TWO_STEPS_PLAN[0]!);
    expect(said()).toBe('It can still be done. You have 7 moves left.');
    await type(TWO_STEPS_PLAN[1]!);
    expect(said()).toMatch(/^Solved in 2 moves! There is no shorter way\./);
    expect([verdict(), mainButton(), hiddenCards()]).toEqual(['solved', 'next-puzzle', hidden]);
    await act(settle);
    expect([storage.items, onEvent.mock.calls.length, game()]).toEqual([stored, events, onTable]);
  });

  test('says at once that it can no longer be solved, and can be tried again', async () => {
    const { type, press } = await opened([{ ...TURN, goal: 'empty-column' }], ONE_CHANCE, BLUNDER);
    expect(verdict()).toBe('open');
    await type(BLUNDER);
    expect(said()).toBe('It can no longer be done in the 7 moves that are left.');
    expect(document.activeElement).toBe(find('[data-action="try-again"][data-main]'));
    await press('try-again');
    expect(document.activeElement).toBe(find('[role="dialog"] .spider-field'));
  });

  test('has a nudge that names only the card, and a solution that goes step by step', async () => {
    const { press } = await opened();
    await press('nudge');
    expect([said(), dialog().querySelector('.spider-arrows path')]).toEqual([
      'Move 4♥ next.',
      null,
    ]);
    await press('step');
    expect(said()).toBe('Move 4♥ onto 5♠.');
    await press('step');
    await press('step');
    expect(said()).toMatch(/^That is the solution, in 2 moves\./);
  });

  test('leads to the next one, and the last back to the review', async () => {
    const { press } = await opened();
    await press('next-puzzle');
    expect(dialog().textContent).toContain('Puzzle 2 of 2');
    await press('next-puzzle');
    expect(find('h2').textContent).toBe('Review');
  });

  test('closes when the host takes hints away', async () => {
    const { rerender, storage } = await opened();
    rerender({ storageKey: 'k', storage, features: { hint: false } });
    expect(find('[data-verdict]')).toBeNull();
  });
});

/** A store with these one-suit games, each given up at noon on its date. */
async function storeWith(...games: [date: string, game: Game, steps: object[]][]) {
  const storage = memoryStorage();
  const tab = await openTab(storage);
  for (const [index, [date, game, steps]] of games.entries()) {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T12:00`).getTime() + index });
    tab.openGame(game);
    tab.play(...steps);
    tab.newGame();
  }
  tab.close();
  await settle();
  return storage;
}

describe('the day’s puzzles', () => {
  const deal = (number: number) => newGame({ suits: 1, deal: number });
  const lost = (date: string, number: number) => [date, deal(number), [DEAL]] as const;

  /** The deals whose puzzles are offered on a date. Every game but deal 3 has one. */
  async function offered(storage, date: string, features = {}) {
    cleanup();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T18:00`) });
    const miss = { step: 0, goal: 'turn-card', solution: TWO_STEPS_PLAN };
    const searched: number[] = [];
    vi.mocked(search).mockImplementation(async ({ game }) =>
      game.deal === 3 ? [] : (searched.push(game.deal), [miss]),
    );
    const game = await mount({ storageKey: 'k', storage, features });
    const writes = storage.writes.length;
    await game.open('menu', 'daily');
    if (!find('.spider-daily-puzzles')) return null;
    await waitFor(() => expect(find('[data-found]')).not.toBeNull(), LONG);
    const deals = [...new Set(searched)];
    expect(actions().filter((action) => action === 'puzzle')).toHaveLength(deals.length);
    expect(storage.writes).toHaveLength(writes);
    return deals;
  }

  test('are three, the same all day and others the next, and nothing is stored for them', async () => {
    const earlier = [1, 2, 3, 4, 5, 6, 7].map((number) => lost('2027-03-01', number));
    const storage = await storeWith(...earlier);
    const first = await offered(storage, '2027-03-17');
    expect(first).toHaveLength(3);
    expect(await offered(storage, '2027-03-18')).not.toEqual(first);
    cleanup();
    const withOneMore = await storeWith(...earlier, lost('2027-03-17', 8));
    expect(await offered(withOneMore, '2027-03-17')).toEqual(first);
  });

  test('come from today’s games too for a new player, and from no unfinished one', async () => {
    expect(await offered(await storeWith(), '2027-03-17')).toEqual([]);
    expect(dialog().textContent).toContain('There are none today.');
    cleanup();
    expect(await offered(await storeWith(lost('2027-03-17', 8)), '2027-03-17')).toEqual([8]);
    fireEvent.click(find('[data-action="puzzle"]'));
    expect(dialog().textContent).toContain('Puzzle 1 of 1');
  });

  test('go with the hint', async () => {
    const storage = await storeWith(lost('2027-03-01', 1));
    expect(await offered(storage, '2027-03-17', { hint: false })).toBeNull();
  });
});

describe('the line of progress', () => {
  const HABIT = 'you dealt when you could have turned a card over.';
  // A card can be turned at once in this deal, and the other game makes no deal at all.
  const early = ['2027-03-01', WINNABLE, [DEAL]] as const;
  const careful = ['2027-03-01', WINNABLE, [LINE[0]]] as const;
  const some = (count: number, of: number) =>
    Array.from({ length: of }, (_, index) => (index < count ? early : careful));

  test.each([
    [some(1, 2), undefined],
    [some(2, 3), `In 2 of your last 3 games, ${HABIT}`],
    [[...some(8, 10), ...some(4, 10)], `In 4 of your last 10 games, ${HABIT} That is down from 8.`],
    [
      [early, ...some(0, 10), ...some(1, 10)],
      `In 1 of your last 10 games, ${HABIT} That is up from 0.`,
    ],
  ])('counts the games in which a deal came too soon (%#)', async (games, words) => {
    const storage = await storeWith(...games);
    await (await mount({ storageKey: 'k', storage })).open('menu', 'my-games', 'records');
    expect(find('.spider-progress')?.textContent).toBe(words);
  });
});

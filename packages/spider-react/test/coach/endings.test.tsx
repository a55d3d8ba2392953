import { hint, newGame, reduce, stepsOf, view } from '@spider-solitaire/core';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { search } from '../../src/engine/engine';
import { actions, dialog, figure, find, isOpen, mount, opened } from '../dialogs/mount';
import { DEAL, UNDO } from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';
import { BLUNDER, ONE_CHANCE } from './positions';

vi.mock('../../src/engine/engine', { spy: true });
afterEach(() => void vi.mocked(search).mockReset());

const LONG = { timeout: 30_000 };
const notice = () => find('.spider-notice [dir]')?.textContent ?? '';
const says = (words: RegExp) => waitFor(() => expect(notice()).toMatch(words), LONG);
const offers = () =>
  [...document.querySelectorAll<HTMLElement>('.spider-notice [data-action]')].map(
    ({ dataset }) => dataset.action,
  );
const choose = (action: string) =>
  fireEvent.click(find(`.spider-notice [data-action="${action}"]`));

describe('a loss', () => {
  test('says how far the player got, and leads with the review', async () => {
    (await mount({ defaultGame: ONE_CHANCE })).play(BLUNDER);
    await says(/^Dead end.* You finished 6 of 8 runs, with 0 cards still face down\.$/);
    expect(offers()).toEqual(['review', 'undo', 'new', 'dismiss']);
    expect(find('.spider-notice [data-main]').dataset.action).toBe('review');
  });

  test('by giving up offers the review of the game that was given up', async () => {
    const game = await mount({ defaultGame: WINNABLE });
    game.play(DEAL);
    await game.open('menu', 'new', 'confirm');
    await says(/gave up/);
    choose('review');
    await opened();
    expect(dialog().textContent).toContain('Game #29');
  });

  test('offers no review without hints', async () => {
    const game = await mount({ defaultGame: WINNABLE, features: { hint: false } });
    game.play(DEAL);
    await game.open('menu', 'new', 'confirm');
    expect(offers()).not.toContain('review');
  });
});

describe('the yardstick', () => {
  const WIN = LINE.reduce(reduce, WINNABLE);
  const yardstick = () => find('.spider-yardstick')?.textContent;

  function coachPlays(game: object) {
    const review = { chances: [], mistakes: [], luck: [] };
    const answers = { 'follow-hints': game, review, misses: [] };
    vi.mocked(search).mockImplementation(async ({ kind }) => answers[kind]);
  }

  async function won(props = {}) {
    const game = await mount({ defaultGame: WINNABLE, ...props });
    game.play(DEAL, UNDO, ...LINE);
    await opened();
    return game;
  }

  test('gives the moves that following the hint takes, and the player’s own', async () => {
    let coach = WINNABLE;
    for (let action; (action = hint(coach).action);) coach = reduce(coach, action);
    await won();
    const words = `The coach won this deal in ${view(coach).moves} moves; you took ${figure('moves')}.`;
    await waitFor(() => expect(yardstick()).toContain(words), LONG);
  });

  test('can be watched after a win, which stays unassisted, though the next one is not', async () => {
    coachPlays(WIN);
    const { press, play } = await won();
    await waitFor(() => expect(actions()).toContain('watch-coach'), LONG);
    await press('watch-coach');
    await press('confirm');
    expect(dialog().textContent).toContain('Move 0 of 101');
    await press('back');
    expect(dialog().textContent).toContain('Wins at this level: 1');
    await press('restart');
    play(...LINE);
    await opened();
    expect(dialog().textContent).toContain('counted separately');
  });

  test.each([true, false])(
    'after a loss, goes with the solver (%s) and asks first',
    async (solver) => {
      coachPlays(reduce(WINNABLE, DEAL));
      const game = await mount({ defaultGame: WINNABLE, features: { solver } });
      game.play(DEAL);
      act(() => game.handle.current!.newGame());
      await game.open('menu', 'my-games', 'review');
      await screen.findByText('The coach lost this one.', {}, LONG);
      expect(actions().includes('watch-coach')).toBe(solver);
      if (!solver) return;
      await game.press('watch-coach');
      expect(dialog().textContent).toContain('counts as assisted');
      await game.press('confirm');
      expect(find('h2').textContent).toBe('The coach’s game');
    },
  );

  test('gives no count without stats, and nothing without hints', async () => {
    coachPlays(WIN);
    const { rerender } = await won({ features: { stats: false } });
    await waitFor(() => expect(yardstick()).toMatch(/^The coach won this deal\./), LONG);
    rerender({ features: { hint: false } });
    expect(yardstick()).toBeUndefined();
  });
});

describe('the solver', () => {
  function solverFinds(answers: object) {
    vi.mocked(search).mockImplementation(async ({ kind }) => answers[kind]);
  }

  test.each(['a chosen game', 'the daily'])('says what it costs in %s, once', async (kind) => {
    const onEvent = vi.fn();
    const isHelped = () => onEvent.mock.calls.some(([{ type }]) => type === 'help');
    const game = await mount({ defaultGame: WINNABLE, onEvent });
    if (kind === 'the daily') await game.open('menu', 'daily', 'level');
    await game.open('menu', 'can-win');
    expect(dialog().textContent).toMatch(
      /assisted: it sets no record, and adds nothing to a streak/,
    );
    await game.press('cancel');
    expect(isHelped()).toBe(false);

    await game.press('can-win');
    await game.press('confirm');
    await says(/^Yes/);
    expect([isHelped(), offers()]).toEqual([true, ['show', 'dismiss']]);
    await game.open('menu', 'can-win');
    expect(isOpen()).toBe(false);
  });

  test('asks in practice too, since it would mark the game that is practised', async () => {
    solverFinds({ review: { chances: [], mistakes: [], luck: [] }, misses: [] });
    const game = await mount({ defaultGame: WINNABLE });
    game.play(DEAL);
    await game.open('menu', 'review', 'ask-coach', 'practise');
    await game.open('menu', 'can-win');
    expect(find('h2').textContent).toBe('Ask the solver?');
  });

  test.each(['unwinnable', 'unknown'])(
    'after %s offers to go back, and then the way',
    async (verdict) => {
      solverFinds({ solve: { verdict }, rewind: { winnable: 3, lost: 4, actions: LINE.slice(3) } });
      const game = await mount({ defaultGame: WINNABLE });
      game.play(...LINE.slice(0, 3), DEAL, DEAL);
      await game.open('menu', 'can-win', 'confirm');
      await waitFor(() => expect(offers()).toEqual(['take-back', 'dismiss']), LONG);
      choose('take-back');
      await says(/^Went back 2 moves\./);
      expect(stepsOf(game.game())).toEqual(LINE.slice(0, 3));
      choose('show');
      await waitFor(() => expect(offers()).toContain('pause'), LONG);
      choose('pause');
      expect(document.body.textContent).toContain(`Paused, ${LINE.length - 3} moves to go.`);
    },
  );

  test('does not offer to go back without undo', async () => {
    solverFinds({ solve: { verdict: 'unwinnable' } });
    const game = await mount({ defaultGame: WINNABLE, features: { undo: false } });
    game.play(DEAL);
    await game.open('menu', 'can-win', 'confirm');
    await says(/^No/);
    expect(offers()).toEqual(['review', 'new', 'dismiss']);
  });
});

test.each([
  [2, 4],
  [1, 29],
] as const)(
  'playing a hint makes just the moves that it counts, and reaches its goal: %i suits',
  async (suits, deal) => {
    const figures = (game) => {
      const { columns, done } = view(game);
      return {
        'Turn a card over': -columns.flat().filter(({ face }) => !face).length,
        'Empty a column': columns.filter(({ length }) => length === 0).length,
        'Finish a run': done.length,
      };
    };
    const game = await mount({ defaultGame: newGame({ suits, deal }) });
    let reached = 0;
    while (game.table().dealsLeft > 1) {
      const { action, steps } = (await act(game.handle.current!.hint))!;
      if (steps === 1 || action!.type === 'deal') {
        game.play(action!);
        continue;
      }
      await says(/ in \d+ moves\. First /);
      const [, goal, count] = /^(.*?)(?: of \w+)? in (\d+) moves\. First /.exec(notice()) ?? [];
      const before = game.game();
      choose('play-plan');
      for (let step = 1; step < steps; step++) choose('step');
      const played = stepsOf(game.game()).slice(before.cursor);
      expect(played.map(({ type }) => type)).toEqual(Array(Number(count)).fill('move'));
      expect(offers()).not.toContain('pause');
      if (!(goal! in figures(before))) continue;
      expect(figures(game.game())[goal]).toBeGreaterThan(figures(before)[goal]);
      reached++;
    }
    expect(reached).toBeGreaterThan(0);
  },
  120_000,
);

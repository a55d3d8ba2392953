import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  formatPosition,
  gameAt,
  hint,
  loadGame,
  review,
  stepsOf,
  winChance,
  type Game,
  type Suits,
} from '../../src';
import { CandidateSearch } from '../../src/hint/candidate-search';
import { reviewTask, type ReviewSoFar } from '../../src/internal';
import { seeded } from '../../src/search/numbers';
import { runToEnd } from '../../src/search/task';
import { casual, dealt, faceDown, followHints, withHiddenShuffled } from '../engine/games';
import { play, position } from '../positions';
import { longSave } from '../text/long-save';
import { LOST_DEAL_25, LOST_DEAL_4106, LOST_DEAL_6 } from './lost-games';

const unseen = (game: Game) => faceDown(game) + game.table.stock.length;

describe('a casual player’s game', () => {
  const game = casual(2, 1_000_001, 36);
  const progress: ReviewSoFar[] = [];
  const whole = runToEnd(reviewTask(game, (soFar) => progress.push(soFar)));

  test('has the chance of every step’s own table', () => {
    expect(whole.chances.map(({ step }) => step)).toEqual([...Array(37).keys()]);
    for (const { step, chance } of whole.chances)
      expect(chance).toBe(winChance(gameAt(game, step)));
  });

  test('has mistakes, largest first, where it left both the better line and the hint', () => {
    const losses = whole.mistakes.map(({ loss }) => loss);
    expect(losses).toEqual([...losses].sort((a, b) => b - a));
    expect(whole.mistakes.map(({ reason }) => reason)).toContain('dealt-early');
    for (const { step, played, better } of whole.mistakes) {
      expect(played).toEqual(stepsOf(game).slice(step, step + played.length));
      play(gameAt(game, step), ...better);
      expect(played[0]).not.toEqual(better[0]);
      expect(played[0]).not.toEqual(hint(gameAt(game, step)).action);
    }
  });

  test('is told as it goes, the graph first', () => {
    const reached = progress.map((soFar) => soFar.reached);
    expect(reached).toEqual([...reached].sort((a, b) => a - b));
    expect(progress[0]).toMatchObject({ chances: [whole.chances[0]], mistakes: [] });
    expect(progress.at(-1)).toEqual({ ...whole, reached: 36 });
  });

  test('has the same mistake whatever cards it went on to show', () => {
    const [{ step, played, ...rest }] = whole.mistakes as [(typeof whole.mistakes)[0]];
    const other = play(withHiddenShuffled(gameAt(game, step), seeded(1)), ...played);
    expect(review(other).mistakes).toContainEqual({ step, played, ...rest });
  });
});

test('swapping cards that were never turned changes no chance and no mistake', () => {
  let mistakes = 0;
  const games = fc.tuple(fc.constantFrom<Suits>(2, 4), fc.integer({ min: 1, max: 5000 }));
  fc.assert(
    fc.property(games, fc.integer({ min: 40, max: 60 }), ([suits, deal], steps) => {
      const game = casual(suits, deal, steps);
      const other = withHiddenShuffled(game, seeded(deal));
      expect(formatPosition(other)).not.toBe(formatPosition(game));
      const expected = review(game);
      expect(review(other)).toEqual(expected);
      mistakes += expected.mistakes.length;
    }),
    { seed: 13, numRuns: 3 },
  );
  expect(mistakes).toBeGreaterThan(0);
});

test('a step that followed the hint is no mistake, however bad the hint', async () => {
  const game = casual(2, 1_000_001, 36);
  vi.resetModules();
  vi.doMock('../../src/hint/hint', () => ({
    *isHinted() {
      yield;
      return true;
    },
  }));
  expect((await import('../../src/coach/review')).review(game).mistakes).toEqual([]);
  vi.doUnmock('../../src/hint/hint');
});

describe('an ending', () => {
  // Column 1 can be cleared only by way of the empty column.
  const start = position([
    '1: [JS TS 9S 8S] 6S 7S',
    '2: 5S KS',
    '3: QS AS',
    '4: KH QH JH TH 9H',
    '5: 8H 7H 6H 5H 4H 3H 2H AH KS',
    '6: QS JS TS 9S',
    '7: 8S 7S 6S 5S 4S 3S 2S 4S',
    '8: 3S 2S AS',
    'done: S S H H H',
  ]);

  test('that is won has the chance 1, and no mistake if hints won it', () => {
    const { games, hints } = followHints(start);
    const { chances, mistakes } = review(games.at(-1)!);
    expect(hints.at(-1)!.reason).toBe('won');
    expect(chances.at(-1)).toEqual({ step: games.length - 1, chance: 1 });
    expect(mistakes).toEqual([]);
  });

  test('with no step yet has one chance', () => {
    const chances = [{ step: 0, chance: winChance(start) }];
    expect(review(start)).toEqual({ chances, mistakes: [], luck: [] });
  });
});

test('the move that threw a game away is named, however long the better line is', () => {
  const { chances, mistakes } = review(LOST_DEAL_25);
  const [{ step, loss, reason, face, better }] = mistakes as [(typeof mistakes)[0]];
  expect({ move: step + 1, reason, face }).toEqual({
    move: 98,
    reason: 'king-took-last-column',
    face: 'KS',
  });
  expect(chances[97]!.chance).toBeGreaterThan(0.9);
  expect(chances[98]!.chance).toBe(0);
  expect(loss).toBe(chances[97]!.chance);
  expect(better.length).toBeGreaterThan(14);
  expect(winChance(play(gameAt(LOST_DEAL_25, step), ...better.slice(0, -1)))).toBeGreaterThan(0.7);
});

test('every step of a proved dead end has the chance 0', () => {
  const steps = [60, 61, 62, 63];
  for (const step of steps) expect(hint(gameAt(LOST_DEAL_6, step)).reason).toBe('dead-end');
  expect(review(LOST_DEAL_6).chances.slice(60)).toEqual(steps.map((step) => ({ step, chance: 0 })));
});

test('a loss is the fall that the graph then shows, and never more than the chance', () => {
  const counts = { hidesCards: 0, showsCards: 0, luck: 0 };
  for (const game of [LOST_DEAL_6, LOST_DEAL_4106, casual(1, 1_000_004), casual(2, 1_000_002)]) {
    const { chances, mistakes, luck } = review(game);
    const showsCards = (step: number) =>
      unseen(gameAt(game, step + 1)) < unseen(gameAt(game, step));
    const fall = (step: number) => chances[step]!.chance - chances[step + 1]!.chance;
    for (const { step, loss } of mistakes) {
      expect(loss).toBeLessThanOrEqual(chances[step]!.chance);
      if (!showsCards(step)) expect(loss).toBe(fall(step));
      counts[showsCards(step) ? 'showsCards' : 'hidesCards']++;
    }
    for (const { step, change } of luck) {
      expect(showsCards(step - 1)).toBe(true);
      const own = mistakes.find((mistake) => mistake.step === step - 1)?.loss ?? 0;
      expect(Math.sign(change)).toBe(Math.sign(own - fall(step - 1)));
      counts.luck++;
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
});

test('10,000 idle moves take no more searches than a short game does', () => {
  const loaded = loadGame(longSave(10_000));
  const game = play(loaded.ok ? loaded.value : dealt(1, 1), { type: 'deal' });
  const searches = vi.spyOn(CandidateSearch.prototype, 'candidates');
  expect(review(game).chances.at(-1)!.step).toBe(10_001);
  expect(searches.mock.calls.length).toBeGreaterThan(13);
  expect(searches.mock.calls.length).toBeLessThan(300);
  searches.mockRestore();
});

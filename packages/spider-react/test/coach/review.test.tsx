import {
  gameAt,
  loadGame,
  newGame,
  reduce,
  stepsOf,
  view,
  type MistakeReason,
} from '@spider-solitaire/core';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { longSave } from '../../../spider-core/test/text/long-save';
import { search } from '../../src/engine/engine';
import { panelsEn } from '../../src/messages/panels.en';
import { actions, dialog, find, isOpen, mount } from '../dialogs/mount';
import { DEAL, memoryStorage, peek } from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';
import { move } from './positions';

// Each test says what the search finds, so that none depends on the estimates.
vi.mock('../../src/engine/engine', { spy: true });
afterEach(() => void vi.mocked(search).mockReset());

const LONG = { timeout: 30_000 };
const STEPS = [DEAL, DEAL, DEAL];
/** After the first deal. Only its last move turns a card. */
const BETTER = [move(0, 4), move(2, 9), move(4, 6, 2), move(1, 4), move(9, 1, 2), move(0, 1)];
const MISTAKE = {
  step: 1,
  loss: 0.254,
  better: BETTER,
  played: [DEAL],
  reason: 'dealt-early',
};
const REVIEW = {
  chances: [0.999, 0.8, 0.5, 0.001].map((chance, step) => ({ step, chance })),
  mistakes: [MISTAKE],
  luck: [{ step: 3, change: -0.4 }],
};
const MISS = { step: 0, goal: 'turn-card', solution: LINE.slice(0, 2) };

function searchFinds(review: object, misses: object[] = []) {
  vi.mocked(search).mockImplementation(async ({ kind }) => ({ review, misses })[kind]);
}

async function reviewed(props = {}, phase = 'done') {
  const storage = memoryStorage();
  const onEvent = vi.fn();
  const defaultGame = newGame({ suits: 1, deal: 29 });
  const game = await mount({ defaultGame, storageKey: 'k', storage, onEvent, ...props });
  game.play(...STEPS);
  await game.open('menu', 'review', 'ask-coach');
  await waitFor(() => expect(find(`[data-phase="${phase}"]`)).not.toBeNull(), LONG);
  async function marks() {
    const visitor = await peek(storage);
    const { helped } = visitor.getState();
    expect(onEvent.mock.calls.some(([{ type }]) => type === 'help')).toBe(helped);
    return { helped, unaided: visitor.onTable().unaided };
  }
  return { ...game, marks };
}

const caption = () => find('.spider-replay-caption').textContent;
const slideTo = (value: number) =>
  fireEvent.change(screen.getByRole('slider'), { target: { value } });

const findings = () =>
  [...dialog().querySelectorAll('.spider-finding')].map(({ textContent }) => textContent);
const lengthsShown = () =>
  [...Array(10).keys()].map(
    (column) => dialog().querySelectorAll(`[data-pile="${column}"]`).length,
  );
const lengthsAfter = (count: number) =>
  view([DEAL, ...BETTER.slice(0, count)].reduce(reduce, WINNABLE)).columns.map(
    ({ length }) => length,
  );

test('it lists what decided the game in the order of play, and opens on the worst mistake', async () => {
  const smaller = { ...MISTAKE, step: 0, loss: 0.199, better: [LINE[0]], reason: 'weaker' };
  searchFinds({ ...REVIEW, mistakes: [MISTAKE, smaller] });
  await reviewed();
  expect(findings()).toEqual([
    `1${panelsEn['why.weaker']} Win chance 99% → 80% · Move 1`,
    '2You could have turned a card over before dealing. Win chance 80% → 55% · Move 2',
    '3Unlucky: this deal was worse than average. Win chance 50% → 1% · Move 3',
  ]);
  expect(find('[data-phase]').textContent).toBe('2 moves cost you most.');
  expect(caption()).toBe('Instead of move 2 Better: step 1 of 6');
  expect(dialog().querySelector('.spider-arrows')).not.toBeNull();
  expect(find('.spider-graph-scale').textContent).toBe('100%50%0%');
});

test('every button and key follows the better line to its end, wherever the focus is', async () => {
  searchFinds(REVIEW);
  const { press, user } = await reviewed();
  await press('step');
  await user.keyboard('{ArrowRight}');
  expect(caption()).toBe('Instead of move 2 Better: step 3 of 6');
  expect(lengthsShown()).toEqual(lengthsAfter(2));
  await user.click(find('.spider-replay-table'));
  await user.keyboard('{ArrowLeft}');
  expect(caption()).toMatch(/step 2 of 6$/);
  await user.keyboard('{End}{ArrowRight}');
  expect(caption()).toBe('Instead of move 2 Better: the result');
  await press('played-step');
  await press('step');
  expect(caption()).toBe('Move 2 of 3 Win chance 50%');
});

test('a played move with the better one’s name is told apart by its columns', async () => {
  // Columns 3 and 9 each end in a 3 of spades.
  const twins = [move(2, 9), move(8, 9)];
  searchFinds({ ...REVIEW, luck: [], mistakes: [{ ...MISTAKE, better: [twins[0]] }] });
  const game = await mount({ defaultGame: WINNABLE });
  game.play(DEAL, twins[1]);
  await game.open('menu', 'review', 'ask-coach');
  await waitFor(() => expect(actions()).toContain('played-step'), LONG);
  expect(find('[data-action="played-step"]').textContent).toContain('but from column 9 to 10');
});

test('a better line shows no card that it turns', async () => {
  searchFinds(REVIEW);
  const { user } = await reviewed();
  const faces = () => dialog().querySelectorAll('[data-card][data-face]').length;
  const before = faces();
  await user.keyboard('{End}');
  expect([before > 0, faces()]).toEqual([true, before]);
});

test('with no mistake it opens on a missed goal, keeps the answer hidden, and sets it as a puzzle', async () => {
  searchFinds({ ...REVIEW, mistakes: [] }, [MISS]);
  const { press } = await reviewed();
  expect(dialog().textContent).not.toContain('Well played');
  expect(findings()[0]).toBe(
    '1You could have turned a card over in 2 moves. Win chance 99% · Move 1',
  );
  expect([caption(), actions().includes('line-step')]).toEqual([
    'Move 0 of 3 Win chance 99%',
    false,
  ]);
  expect(find('[role="dialog"] [data-main]').textContent).toBe('Solve a puzzle from this game');
  await press('solve');
  expect(find('h2').textContent).toBe('Turn a card over');
  expect(dialog().textContent).toContain('Puzzle 1 of 1');
});

test('a goal that is in reach on the last table is not said to be missed', async () => {
  searchFinds({ ...REVIEW, mistakes: [], luck: [] }, [{ ...MISS, step: 3 }]);
  await reviewed();
  expect(findings()).toEqual([
    '1You can still turn a card over in 2 moves. Win chance 1% · Move 3',
  ]);
});

test('a step that has no chance yet shows none', async () => {
  vi.mocked(search).mockImplementation(() => new Promise(() => {}));
  const game = await reviewed({}, 'running');
  const onProgress = vi.mocked(search).mock.lastCall![2]!;
  act(() =>
    onProgress({ chances: REVIEW.chances.slice(0, 1), mistakes: [], luck: [], reached: 0 }),
  );
  await game.press('cancel');
  expect([3, 0].map((step) => (slideTo(step), caption()!.trim()))).toEqual([
    'Move 3 of 3',
    'Move 0 of 3 Win chance 99%',
  ]);
});

test('only a proof is called 0% or 100%', async () => {
  searchFinds(REVIEW);
  await reviewed();
  const captions = [0, 3, 2].map((step) => (slideTo(step), caption()!.split(' ').at(-1)));
  expect(captions).toEqual(['99%', '1%', '50%']);
});

test('a dead end with no mistake opens on the last chance', async () => {
  const chances = [...REVIEW.chances.slice(0, 3), { step: 3, chance: 0 }];
  searchFinds({ chances, mistakes: [], luck: [] });
  await reviewed();
  expect(caption()).toBe('Move 2 of 3 Win chance 50%');
});

test.each(['en', 'vi'])('every reason is a whole sentence: %s', async (locale) => {
  const reasons = Object.keys(panelsEn).flatMap((key) => /^why\.(.*)/.exec(key)?.[1] ?? []);
  const mistakes = (reasons as MistakeReason[]).map((reason, step) => ({
    ...{ ...MISTAKE, step, reason, face: 'KS', suit: 'S' },
    ...{ better: [LINE[step]] },
  }));
  const chances = mistakes.map(({ step }) => ({ step, chance: 0.5 }));
  searchFinds({ chances, mistakes, luck: [] });
  await reviewed({ locale });
  const sentences = [...dialog().querySelectorAll('[data-action="mistake"] > :nth-child(2)')];
  expect(new Set(sentences.map(({ textContent }) => textContent)).size).toBe(reasons.length);
  for (const { textContent } of sentences) expect(textContent).toMatch(/^[^{}]+\.$/);
});

test('practice starts from the place in the better line that is on show', async () => {
  searchFinds(REVIEW);
  const game = await reviewed();
  await game.press('step');
  await game.press('step');
  await game.press('practise');
  expect([isOpen(), stepsOf(game.game())]).toEqual([false, [DEAL, ...BETTER.slice(0, 2)]]);
  expect(find('[data-action="difficulty"]').textContent).toContain('Practice');
});

test('it fills in as it goes, can be cancelled, and starts again', async () => {
  vi.mocked(search).mockImplementation(() => new Promise(() => {}));
  const game = await reviewed({}, 'running');
  const [, signal, onProgress] = vi.mocked(search).mock.lastCall!;
  act(() => onProgress!({ ...REVIEW, reached: 2 } as never));
  expect(actions()).toContain('mistake');
  await game.press('cancel');
  expect([signal.aborted, actions().includes('mistake')]).toEqual([true, true]);

  await game.press('retry');
  const again = vi.mocked(search).mock.lastCall![1];
  expect(again.aborted).toBe(false);
  await game.press('close');
  expect(again.aborted).toBe(true);
});

test('a search that fails says so', async () => {
  vi.mocked(search).mockRejectedValue(new Error());
  await reviewed({}, 'failed');
  expect(actions()).toContain('retry');
});

describe('in an unfinished game', () => {
  test('a graph marks nothing', async () => {
    searchFinds({ ...REVIEW, mistakes: [] });
    expect(await (await reviewed()).marks()).toEqual({ helped: false, unaided: true });
  });

  test.each([
    ['a better line', REVIEW, []],
    ['a missed goal', { ...REVIEW, mistakes: [] }, [MISS]],
  ])('%s is a hint, and no help', async (_, review, misses) => {
    searchFinds(review, misses);
    expect(await (await reviewed()).marks()).toEqual({ helped: false, unaided: false });
  });
});

test('without other games there is no playing on, but there are puzzles', async () => {
  searchFinds(REVIEW, [MISS]);
  const game = await reviewed();
  const all = actions();
  game.rerender({ storageKey: 'k', features: { otherGames: false, solver: false, undo: false } });
  expect(all.filter((one) => !actions().includes(one))).toEqual(['timeline', 'practise']);
  expect(actions()).toContain('puzzles');
});

test.each(['practice', 'daily'])('a %s game has the name that My games gives', async (kind) => {
  searchFinds({ chances: [], mistakes: [], luck: [] });
  const game = await (kind === 'practice' ? reviewed() : mount());
  if (kind === 'practice') await game.press('practise');
  else await game.open('menu', 'daily', 'level');
  game.play(DEAL);
  await game.open('menu', 'review');
  const name = find('.spider-dialog-titles p').textContent!;
  expect(name.toLowerCase()).toContain(kind);
  await game.press('close');
  await game.open('menu', 'my-games');
  for (const part of name.split(' · ')) expect(dialog().textContent).toContain(part);
});

test('My games reviews a game that is not on the table, and Back returns to its line', async () => {
  searchFinds(REVIEW);
  const game = await mount({ defaultGame: newGame({ suits: 1, deal: 29 }) });
  game.play(...STEPS);
  act(() => game.handle.current!.newGame());
  await game.open('menu', 'my-games', 'review');
  await screen.findByText(/before dealing/, {}, LONG);
  expect(dialog().textContent).toContain('Game #29');
  expect(dialog().textContent).not.toContain('assisted');
  await game.press('back');
  expect(document.activeElement).toBe(find('[data-action="review"]'));
});

test('a long better line begins with its first idea, and is listed a few moves at a time', async () => {
  const long = loadGame(longSave(200)).value;
  const mistake = { ...MISTAKE, better: stepsOf(long).slice(1, 41), played: [DEAL] };
  searchFinds({ ...REVIEW, luck: [], mistakes: [mistake] });
  const game = await mount({ defaultGame: gameAt(long, 1) });
  game.play(DEAL);
  await game.open('menu', 'review');
  await game.user.click(await screen.findByRole('button', { name: '+36 more' }, LONG));
  expect(caption()).toMatch(/step 5 of 40$/);
  expect(actions().filter((action) => action === 'line-step')).toHaveLength(5);
});

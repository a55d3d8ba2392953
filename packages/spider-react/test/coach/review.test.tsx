import { loadGame, newGame, stepsOf, type MistakeReason } from '@spider-solitaire/core';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { longSave } from '../../../spider-core/test/text/long-save';
import { search } from '../../src/engine/engine';
import { panelsEn } from '../../src/messages/panels.en';
import { actions, dialog, find, isOpen, mount } from '../dialogs/mount';
import { DEAL, memoryStorage, peek } from '../session/tabs';
import { LINE } from '../session/winning-line';

// Each test says what the search finds, so that none depends on the estimates.
vi.mock('../../src/engine/engine', { spy: true });
afterEach(() => void vi.mocked(search).mockReset());

const LONG = { timeout: 30_000 };
const STEPS = [LINE[0], DEAL, DEAL];
const MISTAKE = {
  step: 1,
  loss: 0.254,
  better: LINE.slice(1, 7),
  played: [DEAL],
  reason: 'dealt-early',
};
const REVIEW = {
  chances: [0.999, 0.8, 0.5, 0.001].map((chance, step) => ({ step, chance })),
  mistakes: [MISTAKE],
  luck: [{ step: 3, change: -0.4 }],
};

function searchFinds(review: object, rewind: object | null = { undos: 2 }) {
  vi.mocked(search).mockImplementation(async ({ kind }) => ({ review, rewind })[kind]);
}

async function reviewed(props = {}, phase = 'done') {
  const storage = memoryStorage();
  const onEvent = vi.fn();
  const defaultGame = newGame({ suits: 1, deal: 29 });
  const game = await mount({ defaultGame, storageKey: 'k', storage, onEvent, ...props });
  game.play(...STEPS);
  await game.open('menu', 'more', 'review');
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

test('it opens on the worst mistake, and tells that from luck', async () => {
  searchFinds(REVIEW);
  await reviewed();
  expect(find('[data-action="mistake"]').textContent).toBe(
    '1 After move 1 Chance −25% You dealt with a card still to turn.',
  );
  expect(find('[data-action="luck"]').textContent).toMatch(
    /^Move 3 Chance −40% Bad luck: this deal/,
  );
  expect(caption()).toBe('Move 1 of 3 Better: step 1 of 6');
  expect(dialog().querySelector('.spider-arrows')).not.toBeNull();
});

test('only a proof is called 0% or 100%', async () => {
  searchFinds(REVIEW);
  await reviewed();
  const captions = [0, 2, 3].map((step) => (slideTo(step), caption()!.split(': ')[1]));
  expect(captions).toEqual(['99%', '50%', '1%']);
});

test('a dead end with no mistake opens on the last chance', async () => {
  const chances = [...REVIEW.chances.slice(0, 3), { step: 3, chance: 0 }];
  searchFinds({ ...REVIEW, chances, mistakes: [] });
  await reviewed();
  expect(caption()).toBe('Move 2 of 3 Chance to win: 50%');
});

test.each(['en', 'vi'])('every reason is a whole sentence: %s', async (locale) => {
  const reasons = Object.keys(panelsEn).flatMap((key) => /^why\.(.*)/.exec(key)?.[1] ?? []);
  const mistakes = (reasons as MistakeReason[]).map((reason, step) => ({
    ...{ ...MISTAKE, step, reason, face: 'KS', suit: 'S' },
    ...{ better: [LINE[step]] },
  }));
  searchFinds({ ...REVIEW, mistakes });
  await reviewed({ locale });
  const sentences = [...dialog().querySelectorAll('[data-action="mistake"] > :last-child')];
  expect(new Set(sentences.map(({ textContent }) => textContent)).size).toBe(reasons.length);
  for (const { textContent } of sentences) expect(textContent).toMatch(/^[^{}]+\.$/);
});

test('practice starts from the place in the better line that is on show', async () => {
  searchFinds(REVIEW);
  const game = await reviewed();
  await game.press('step');
  await game.press('step');
  await game.press('practise');
  expect([isOpen(), stepsOf(game.game())]).toEqual([false, LINE.slice(0, 3)]);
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

  test('a better line is a hint, and only the hindsight is help', async () => {
    searchFinds(REVIEW);
    const game = await reviewed();
    expect(await game.marks()).toEqual({ helped: false, unaided: false });
    expect(dialog().textContent).toContain('marks this game as assisted');
    await game.press('hindsight');
    await screen.findByText(/can still win after move 1\./);
    expect([(await game.marks()).helped, caption()]).toEqual([
      true,
      'Move 1 of 3 Chance to win: 80%',
    ]);
    expect(stepsOf(game.game())).toEqual(STEPS);
  });

  test('a hindsight with no answer is no help', async () => {
    searchFinds(REVIEW, null);
    const game = await reviewed();
    await game.press('hindsight');
    await screen.findByText(/found no win from any point/);
    expect((await game.marks()).helped).toBe(false);
  });
});

test.each([
  ['solver', 'hindsight'],
  ['otherGames', 'practise'],
])('without %s it has no %s', async (feature, action) => {
  searchFinds(REVIEW);
  const game = await reviewed();
  const all = actions();
  game.rerender({ storageKey: 'k', features: { [feature]: false } });
  expect(all.filter((one) => !actions().includes(one))).toEqual([action]);
});

test('My games reviews a game that is not on the table, and Back returns to its line', async () => {
  searchFinds(REVIEW);
  const game = await mount({ defaultGame: newGame({ suits: 1, deal: 29 }) });
  game.play(...STEPS);
  act(() => game.handle.current!.newGame());
  await game.open('menu', 'my-games', 'review');
  await screen.findByText(/You dealt with/, {}, LONG);
  expect(dialog().textContent).toContain('Game #29');
  expect(dialog().textContent).not.toContain('assisted');
  await game.press('back');
  expect(document.activeElement).toBe(find('[data-action="review"]'));
});

test('a played line of 10,000 steps is listed a few at a time', async () => {
  const long = loadGame(longSave(10_000)).value;
  const played = stepsOf(long).slice(1);
  searchFinds({ ...REVIEW, luck: [], mistakes: [{ ...MISTAKE, better: [DEAL], played }] });
  await (await mount({ defaultGame: long })).open('menu', 'more', 'review');
  await screen.findByRole('button', { name: '+9995 more' }, LONG);
  expect(actions().filter((action) => action === 'line-step')).toHaveLength(6);
});

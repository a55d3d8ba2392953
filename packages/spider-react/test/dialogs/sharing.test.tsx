import {
  formatLink,
  formatPosition,
  newGame,
  parseLink,
  reduce,
  score,
  type Action,
  type Game,
} from '@spider-solitaire/core';
import { act, cleanup, screen, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MAX_UNFINISHED } from '../../src/limits';
import {
  DEAL,
  LAST_MOVE,
  memoryStorage,
  openTab,
  peek,
  position,
  slowly,
  UNDO,
} from '../session/tabs';
import { LINE } from '../session/winning-line';
import { frozen } from '../storage/frozen';
import { actions, dialog, figure, find, isOpen, mount, opened } from './mount';

const ENDING = position('1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: [AS] 2S\ndone: S S S S S S S');
const withUndos = (count: number): Action[] => [
  ...Array.from({ length: count }, () => [LAST_MOVE, UNDO]).flat(),
  LAST_MOVE,
  LAST_MOVE,
];

function linkTo(game: Game, helped = false) {
  const link = formatLink(game, { helped });
  if (!link.ok) throw new Error(link.error.message);
  return link.value;
}
/** It scores 1296. */
const THEIR_WIN = withUndos(1).reduce(reduce, ENDING);
const CHALLENGE = linkTo(THEIR_WIN);
const OWN = newGame({ suits: 1, deal: 7 });

/** Deal 29 with one suit, which is the daily challenge of this date. */
const DEAL_29 = newGame({ suits: 1, deal: 29 });
const DAY_OF_29 = new Date('2026-12-20T12:00').getTime();
const WIN_OF_29 = linkTo(LINE.reduce(reduce, DEAL_29));

const shareUrl = (text: string) => `/spider#${text}`;
const target = () => find('[data-stat="target"]')?.textContent;
const shown = (selector: string) =>
  waitFor(() => expect(find(selector)).not.toBeNull(), { timeout: 30_000 });

async function receive(link: string, props = {}) {
  const page = await mount({ shareUrl, ...props });
  act(() => page.handle.current!.openLink(link));
  await opened();
  return page;
}

describe('sending', () => {
  afterEach(() => void Reflect.deleteProperty(navigator, 'share'));
  const withSheet = (share: (data: ShareData) => Promise<void>) =>
    Object.assign(navigator, { share: vi.fn(share) }).share;

  async function shareWin(props = {}) {
    const page = await mount({ defaultGame: ENDING, shareUrl, ...props });
    page.play(...withUndos(1));
    await opened();
    await page.press('share');
    return page;
  }

  test('the share sheet gets one text, with the score and a link that replays to it', async () => {
    const share = withSheet(async () => {});
    await (await shareWin()).press('send');
    expect(share.mock.calls).toEqual([[{ text: expect.stringContaining('1296') }]]);
    expect(share.mock.calls[0]![0].text).toContain(`\n${location.origin}/spider#${CHALLENGE}`);
    expect(await navigator.clipboard.readText()).toBe('');
  });

  test.each(['AbortError', 'NotAllowedError'])(
    'after an %s from the sheet it says that nothing was sent, and Copy still works',
    async (name) => {
      withSheet(() => Promise.reject(new DOMException('', name)));
      const { press } = await shareWin();
      await press('send');
      await screen.findByText(/was not sent/);
      await press('copy-link');
      await screen.findByText(/Link copied/);
      expect(await navigator.clipboard.readText()).toContain(CHALLENGE);
    },
  );

  test('with no share sheet there is just Copy', async () => {
    await shareWin();
    expect(actions()).toEqual(['back', 'close', 'copy-link']);
  });

  test('a host with no link for it is named as the cause', async () => {
    await (await shareWin({ shareUrl: () => '' })).press('copy-link');
    await screen.findByText(/no link for this game/);
  });

  test.each([
    ['My games', ['my-games']],
    ['its review', ['my-games', 'review']],
    ['the calendar', ['daily']],
  ])('after a reload, a win is shared from %s', async (_, way) => {
    vi.useFakeTimers({ toFake: ['Date'], now: DAY_OF_29 });
    const stored = { storageKey: 'k', storage: memoryStorage(), shareUrl };
    const first = await mount({ ...stored, defaultGame: DEAL_29 });
    first.play(...LINE);
    await act(() => first.handle.current!.flush());
    cleanup();
    await (await mount(stored)).open('menu', ...way, 'share', 'copy-link');
    await screen.findByText(/Link copied/);
    expect(await navigator.clipboard.readText()).toContain(`#${WIN_OF_29}`);
  });

  test('a win after watching is sent as helped', async () => {
    const share = withSheet(async () => {});
    const { press, play } = await receive(CHALLENGE);
    for (const action of ['watch', 'confirm', 'close']) await press(action);
    play(...withUndos(0));
    await opened();
    for (const action of ['share', 'send']) await press(action);
    const { text } = share.mock.calls[0]![0];
    expect(text).toContain('With some help');
    expect(parseLink(text!)).toMatchObject({ value: { helped: true } });
  });

  test.each([
    [{ shareUrl }, true],
    [{ shareUrl, features: { otherGames: false } }, true],
    [{ shareUrl, features: { solver: false } }, false],
    [{}, false],
  ])('the menu sends a position, if the host allows it (%#)', async (props, isOffered) => {
    const { open, press } = await mount(props);
    await open('menu');
    if (actions().includes('share')) await press('share');
    expect(actions().includes('copy-link')).toBe(isOffered);
  });
});

describe('a challenge', () => {
  test.each([
    [0, 'You beat their 1296 by 2!'],
    [1, 'A tie'],
    [2, '2 points short of their 1296.'],
  ])('won with %i undos says "%s"', async (undos, words) => {
    const { press, play } = await receive(`Look! https://example.com/#${CHALLENGE}).`);
    expect([figure('target'), figure('their-moves')]).toEqual(['1296', '4']);
    await press('accept');
    expect(target()).toBe(String(score(THEIR_WIN)));
    play(...withUndos(undos));
    await opened();
    expect(dialog().textContent).toContain(words);
  });

  test('says that the sender had help', async () => {
    await receive(linkTo(THEIR_WIN, true));
    expect(dialog().textContent).toContain('Their win was assisted');
  });

  test('stays with its game through reloads and restarts, and goes to no other', async () => {
    const stored = { storageKey: 'k', storage: memoryStorage() };
    const reload = () => (cleanup(), mount(stored));
    await receive(CHALLENGE, stored);
    (await reload()).play(LAST_MOVE);
    expect(target()).toBe('1296');
    const { open, press, play, handle } = await reload();
    await open('menu', 'restart', 'confirm');
    play(...withUndos(2));
    await opened();
    await press('restart');
    expect(target()).toBe('1296');
    act(() => handle.current!.newGame());
    expect(target()).toBeUndefined();
  });

  test('marks the game as helped only for a look before the win', async () => {
    const onEvent = vi.fn();
    const helps = () => onEvent.mock.calls.filter(([{ type }]) => type === 'help').length;
    const { press, play } = await receive(CHALLENGE, { onEvent });
    for (const action of ['watch', 'cancel', 'accept']) await press(action);
    play(...withUndos(0));
    await opened();
    for (const action of ['watch', 'confirm']) await press(action);
    await shown('[type="range"]');
    expect(helps()).toBe(0);

    cleanup();
    const other = await receive(CHALLENGE, { onEvent });
    await other.press('accept');
    await other.open('menu', 'share', 'challenge', 'watch', 'confirm');
    await shown('[type="range"]');
    expect(helps()).toBe(1);
  });

  test('shows an earlier win of the same cards, and asks before it spoils the next', async () => {
    const onEvent = vi.fn();
    const { press, play, handle } = await mount({ defaultGame: ENDING, onEvent });
    play(...withUndos(2));
    await opened();
    act(() => handle.current!.openLink(CHALLENGE));
    await shown('[data-action="accept"]');
    expect([figure('target'), figure('best')]).toEqual(['1296', '1294']);
    await press('watch');
    expect(dialog().textContent).toContain('counts as assisted');
    expect(onEvent).not.toHaveBeenCalledWith(expect.objectContaining({ type: 'help' }));
  });

  test.each([
    [0, '1-day streak'],
    [2, '1 of'],
    [30, undefined],
  ])('of a daily deal, opened %i days later, earns %s', async (days, earned) => {
    vi.useFakeTimers({ toFake: ['Date'], now: DAY_OF_29 + days * 86_400_000 });
    const { press, play } = await receive(WIN_OF_29);
    expect(dialog().textContent).toContain(earned ? 'Daily challenge' : 'Game #29');
    await press('accept');
    play(...LINE);
    await opened();
    const calendarLink = find('[role="dialog"] [data-action="daily"]');
    expect(calendarLink?.textContent.match(/1-day streak|1 of/)?.[0]).toBe(earned);
  });

  test.each([
    ['as it is', '', '', 1174],
    ['with its score edited', '"score":1174', '"score":5', 1174],
    ['with its link edited', 'w2x', 'w0x', undefined],
  ])('of a frozen game travels in a backup %s', async (_, part, edited, toBeat) => {
    const here = await openTab(
      memoryStorage({
        'k:saved:2k1o56xt6ha': frozen('challenge-v1.json'),
        'k:current': '{"version":1,"table":{"id":"2k1o56xt6ha"}}',
      }),
    );
    here.restart();
    const text = await here.exportBackup();
    const there = await openTab(memoryStorage());
    await there.importBackup(text.replace(part, edited));
    there.resumeGame(here.id());
    expect([there.view().deal, there.onTable().challenge?.score]).toEqual([29, toBeat]);
  });

  test('can be pasted, and says so there if it is broken', async () => {
    const { open, paste, press } = await mount();
    await open('menu', 'open-game');
    await paste(CHALLENGE.slice(0, -3));
    await press('play-game');
    expect(find('[role="alert"]').textContent).toContain('cut short');
    await paste(`I won!\nhttps://example.com/#${CHALLENGE}`);
    await press('play-game');
    expect(figure('target')).toBe('1296');
  });

  test('obeys the features', async () => {
    const { press, play } = await receive(CHALLENGE, { features: { solver: false, stats: false } });
    expect(actions()).not.toContain('watch');
    expect(document.body.textContent).not.toContain('1296');
    await press('accept');
    play(...withUndos(0));
    await opened();
    expect(actions()).toContain('watch');
    expect(document.body.textContent).not.toContain('1296');
  });
});

describe('opening a link costs no game', () => {
  async function withGames(...games: Game[]) {
    const storage = memoryStorage();
    const tab = await openTab(storage);
    for (const game of games) {
      tab.openGame(game);
      tab.play(game === ENDING ? LAST_MOVE : DEAL);
    }
    tab.close();
    return storage;
  }

  test('in a store that answers later, it resumes an earlier try and keeps the rest', async () => {
    const storage = await withGames(ENDING, OWN);
    const { press, table, user } = await receive(CHALLENGE, {
      storageKey: 'k',
      storage: slowly(storage, 5),
    });
    expect(dialog().textContent).toContain('Keep playing');
    await press('accept');
    expect([table().deal, table().moves, target()]).toEqual([null, 1, '1296']);
    await user.click(find('[data-action="back-to-game"]'));
    await waitFor(() => expect(table()).toMatchObject({ deal: 7, moves: 1 }));
    expect(target()).toBeUndefined();
  });

  test('at the limit of games it asks, and then goes on to the challenge', async () => {
    const deals = Array.from({ length: MAX_UNFINISHED }, (_, index) => index + 1);
    const storage = await withGames(...deals.map((deal) => newGame({ suits: 1, deal })));
    const { press, game } = await receive(CHALLENGE, { storageKey: 'k', storage });
    expect(dialog().textContent).toContain('Too many unfinished games');
    expect(target()).toBeUndefined();
    for (const action of ['remove', 'confirm']) await press(action);
    await shown('[data-action="accept"]');
    expect([formatPosition(game()), target()]).toEqual([formatPosition(ENDING), '1296']);
  });

  test('after a win of the same cards, it starts a game of its own', async () => {
    const { press, play, handle, table } = await receive(CHALLENGE);
    await press('accept');
    play(...withUndos(0));
    await opened();
    act(() => handle.current!.openLink(linkTo(withUndos(3).reduce(reduce, ENDING))));
    await shown('[data-action="accept"]');
    expect([table().moves, target()]).toEqual([0, '1292']);
  });

  test('a position comes with no dialog', async () => {
    const sent = reduce(newGame({ suits: 4, deal: 5 }), DEAL);
    const { handle, game } = await mount({ storageKey: 'k', storage: await withGames(OWN) });
    act(() => handle.current!.openLink(linkTo(sent)));
    await shown('[data-action="back-to-game"]');
    expect([formatPosition(game()), isOpen()]).toEqual([formatPosition(sent), false]);
  });

  test.each([
    [undefined, 'holds no game'],
    [CHALLENGE.slice(0, -1), 'cut short'],
    [CHALLENGE.replace('w1x', 'w0x'), 'was changed'],
    [CHALLENGE.replace('v1', 'v2'), 'newer version'],
    [CHALLENGE.repeat(1000), 'too long'],
  ])('a broken one names its cause, and stores nothing (%#)', async (link, cause) => {
    const storage = await withGames(OWN);
    const stored = async () => (await peek(storage)).session.library;
    const { opened, challenges } = await stored();
    const { table } = await receive(link as string, { storageKey: 'k', storage });
    expect(dialog().textContent).toContain(cause);
    expect(table()).toMatchObject({ deal: 7, moves: 1 });
    expect(await stored()).toEqual(expect.objectContaining({ opened, challenges }));
  });
});

// A host's page, made of the hook, the board and the panels alone.
import { status, view } from '@spider-solitaire/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { SpiderBoard, SpiderPanels, useSpider, type Spider } from '../../src';
import { HOST_PANELS } from '../../src/panels';
import { MIXED_RUN } from '../coach/positions';
import { DEAL, memoryStorage, settle } from '../session/tabs';
import { LINE, WINNABLE } from '../session/winning-line';
import { captureErrors, mount, NEARLY_WON, WIN } from './mounted';

const LONG = { timeout: 30_000 };
const find = (selector: string) => document.querySelector<HTMLElement>(selector)!;
const key = (key: string) => fireEvent.keyDown(screen.getByRole('application'), { key });
const dialog = () => screen.findByRole('dialog', {}, LONG);

async function host(options = {}, { hasBoard = true, panels = {} } = {}) {
  const seen: Spider[] = [];
  function Page(props) {
    const spider = useSpider({ defaultGame: WINNABLE, ...props });
    seen.push(spider);
    return (
      <>
        <button onClick={() => spider.open('settings')}>Options</button>
        {hasBoard && <SpiderBoard {...spider.boardProps} />}
        <SpiderPanels spider={spider} {...panels} />
      </>
    );
  }
  const { rerender } = render(<Page {...options} />, { wrapper: StrictMode });
  await act(settle);
  return { spider: () => seen.at(-1)!, update: (props) => rerender(<Page {...props} />) };
}

describe('the panels', () => {
  const TITLES = [
    'Menu',
    'Settings',
    'My games',
    'Records',
    'Daily challenge',
    'Review',
    'Share',
    'How to play',
  ];

  test('each opens by its name, over the board, with the clock stopped', async () => {
    const { spider } = await host();
    act(() => void spider().dispatch(DEAL));
    for (const [index, name] of HOST_PANELS.entries()) {
      act(() => spider().open(name));
      const panel = await screen.findByRole('dialog', { name: TITLES[index] }, LONG);
      expect([panel.closest('[data-spider]'), spider().isClockRunning]).toEqual([
        spider().element,
        false,
      ]);
    }
    fireEvent.click(screen.getByRole('button', { name: 'Close' }));
    expect([screen.queryByRole('dialog'), spider().isClockRunning]).toEqual([null, true]);
    expect(() => spider().open('setings' as never)).toThrow('panel must be one of menu');
  });

  test('a host’s button hands over the keyboard, and a setting reaches the hook and the board', async () => {
    const { spider } = await host();
    screen.getByRole('button', { name: 'Options' }).focus();
    fireEvent.click(document.activeElement!);
    const panel = await dialog();
    expect(document.activeElement).toBe(panel);
    fireEvent.click(screen.getByRole('radio', { name: 'Dark' }));
    expect([spider().settings.theme, spider().element!.dataset.theme]).toEqual(['dark', 'dark']);
  });

  test('they need no board, and take a language of their own', async () => {
    const { spider } = await host({}, { hasBoard: false, panels: { locale: 'vi' } });
    act(() => spider().open('settings'));
    await screen.findByRole('dialog', { name: 'Cài đặt' }, LONG);
    fireEvent.click(find('[data-action="close"]'));
    expect(find('[data-spider]')).toBeNull();
  });

  test('what the menu asks of the solver is answered under the cards', async () => {
    const { spider } = await host();
    act(() => spider().open('menu'));
    await dialog();
    fireEvent.click(find('[data-action="can-win"]'));
    fireEvent.click(find('[data-action="confirm"]'));
    await screen.findByText('Yes, this game can still be won.', {}, LONG);
    expect(spider().helped).toBe(true);
  });

  test('the review stays open, on its own game, while the table goes on', async () => {
    const { spider } = await host();
    act(() => LINE.slice(0, 3).forEach(spider().dispatch));
    act(() => spider().open('review'));
    await dialog();
    act(() => void spider().dispatch(LINE[3]!));
    expect(screen.getByRole<HTMLInputElement>('slider').max).toBe('3');
  });

  test.each([true, false])('with `winDialog` %s, so is the win’s', async (winDialog) => {
    const { spider } = await host({ defaultGame: NEARLY_WON, features: { winDialog } });
    act(() => void spider().dispatch(WIN));
    await act(settle);
    expect(!!find('[data-dialog="won"]')).toBe(winDialog);
  });
});

describe('the hook', () => {
  test('`canWin` marks the game, so that its win sets no record', async () => {
    const onWin = vi.fn();
    const { spider } = await host({ onWin });
    expect(await act(spider().canWin)).toBe('winnable');
    act(() => LINE.forEach(spider().dispatch));
    expect(onWin.mock.calls).toMatchObject([[{ helped: true }]]);
    expect(await spider().getRecords(1)).toMatchObject({ wins: 0, helpedWins: 1, bestScore: null });
    expect(await spider().getGames()).toMatchObject([
      { suits: 1, deal: 29, outcome: 'helped', score: 1199, moves: 101 },
    ]);
  });

  test('the hint has its sentence, in the hook’s language', async () => {
    const { spider } = await host({ defaultGame: NEARLY_WON, locale: 'vi' });
    await act(spider().hint);
    expect(spider().hintText).toMatch(/A♠.*2♠/);
    expect(spider().hintText).not.toMatch(/Move|onto/);
    expect(find('[data-card][data-hinted]').dataset.face).toBe('AS');
  });

  test('with `mixedRuns` on, the board carries a mixed run', async () => {
    const { spider } = await host({ defaultGame: MIXED_RUN, defaultSettings: { mixedRuns: true } });
    fireEvent.click(find('[data-pile="0"][data-face="9S"]'));
    await waitFor(() => expect(view(spider().game!).moves).toBe(5), LONG);
  });

  test('a bad setting is named, and costs no other', async () => {
    const errors = captureErrors();
    const { spider } = await host({ defaultSettings: { table: 'pink', back: 'blue' } });
    act(() => spider().changeSettings({ speed: 3, twoTaps: true } as never));
    expect(spider().settings).toMatchObject({
      table: 'green',
      back: 'blue',
      speed: 'normal',
      twoTaps: true,
    });
    expect(errors.mock.calls.join()).toMatch(/defaultSettings.table.*pink[^]*"speed" cannot be 3/);
  });

  test('a guest’s games go to an account by a backup, and leave none behind', async () => {
    const { spider, update } = await host({ defaultGame: undefined, storageKey: 'guest' });
    act(() => void spider().dispatch(DEAL));
    const guest = spider();
    const backup = await act(() => guest.exportBackup());
    update({ defaultGame: undefined, storageKey: 'account', storage: memoryStorage() });
    expect(await act(() => spider().importBackup(backup))).toMatchObject({
      value: { isStored: true },
    });
    await guest.clear();
    expect(spider().game).toEqual(guest.game);
    expect(Object.keys(localStorage)).toEqual([]);
  });
});

describe('`paused`', () => {
  test('the board takes no input from the player, and the host’s calls still work', async () => {
    const { spider } = await host({ paused: true });
    key('d');
    fireEvent.click(find('[data-stock]'));
    expect(view(spider().game!).moves).toBe(0);
    act(() => void spider().dispatch(DEAL));
    expect([view(spider().game!).moves, spider().isClockRunning]).toEqual([1, false]);
  });

  test('nor do the whole game’s buttons and keys, until the pause is over', async () => {
    const game = await mount({ defaultGame: WINNABLE, paused: true });
    const tryEverything = () => {
      for (const letter of 'dhu') key(letter);
      for (const action of ['deal', 'menu']) fireEvent.click(find(`[data-action="${action}"]`));
    };
    tryEverything();
    await act(settle);
    expect([game.moves(), find('[role="dialog"]'), find('[data-hinted]')]).toEqual([
      '0',
      null,
      null,
    ]);
    game.update({ defaultGame: WINNABLE });
    tryEverything();
    await dialog();
    expect(game.moves()).toBe('3');
  });

  test('a panel that was open waits, and one that the host opens meanwhile can be used', async () => {
    const { spider, update } = await host();
    act(() => spider().open('menu'));
    await dialog();
    update({ paused: true });
    fireEvent.click(find('[data-action="close"]'));
    expect(spider().panels).toHaveLength(1);
    act(() => spider().open('settings'));
    fireEvent.click(find('[data-action="close"]'));
    expect(spider().panels).toEqual([]);
  });

  test('"Finish for me" waits, and then goes on', async () => {
    const { spider, update } = await host({ defaultGame: NEARLY_WON, paused: true });
    act(spider().finish);
    await waitFor(() => expect(spider().advice?.type).toBe('playback'), LONG);
    await act(() => new Promise((resolve) => setTimeout(resolve, 400)));
    expect(status(spider().game!)).toBe('playing');
    update({ defaultGame: NEARLY_WON });
    await waitFor(() => expect(status(spider().game!)).toBe('won'), LONG);
  });
});

import { expect, waitFor } from 'storybook/test';
import { MOVES, NOTICE, playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';
import type { Suits } from '@spider-solitaire/react/core';

export default { ...stage, title: 'Table' } satisfies Stories;

const freshDeal = (suits: Suits): Story => ({
  args: { position: positions.fresh(suits) },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await expect(await player.root()).toHaveAttribute('data-suits', String(suits));
    await player.expectCount('[data-face]', 10);
    await player.expectCount('[data-pile="stock"]', 50);
  },
});

export const OneSuit: Story = { name: 'One suit', ...freshDeal(1) };
export const TwoSuits: Story = { name: 'Two suits', ...freshDeal(2) };
export const FourSuits: Story = { name: 'Four suits', ...freshDeal(4) };

export const MidGame: Story = {
  name: 'Mid-game',
  args: { position: positions.MID_GAME },
  async play({ canvasElement, args }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.expectColumn(3, '? ? AH 7S 6S');
    await expect(args.onChange).toHaveBeenCalledTimes(1);
  },
};

export const Hint: Story = {
  args: { position: positions.MID_GAME },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('hint');
    await player.find('[data-hinted][data-face]');
    await player.expectText(MOVES, /^0$/);
  },
};

export const ThirtyCardColumn: Story = {
  name: '30-card column',
  args: { position: positions.THIRTY_CARDS },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.expectCount('[data-pile="0"]', 30);
    await player.expectAllInSight();
  },
};

export const FannedOut: Story = {
  name: 'Crowded column, fanned out',
  args: { position: positions.THIRTY_CARDS, size: 'phone on its side 844×390' },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('fan');
    const lefts = () => new Set(player.cards(1).map((card) => card.getBoundingClientRect().left));
    await waitFor(() => expect(lefts().size).toBeGreaterThan(1));
    await player.expectText(NOTICE, /fanned out|Đã xòe/);
  },
};

export const EmptyColumns: Story = {
  name: 'Empty columns',
  args: { position: positions.EMPTY_COLUMNS },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('deal');
    await player.expectText(NOTICE, /empty column|cột trống/);
    await player.expectCount('[data-pile="stock"]', 10);
  },
};

export const BeforeAFlyOff: Story = {
  name: 'One move from a fly-off',
  args: { position: positions.BEFORE_A_FLY_OFF },
  play: ({ canvasElement }) => playerAt(canvasElement).expectColumn(2, '? 3H 2H AH'),
};

export const FlyOff: Story = {
  name: 'Fly-off',
  args: BeforeAFlyOff.args,
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(2, '3H');
    await player.expectColumn(1, '9C');
    await player.expectCount('[data-pile="done"]', 7 * 13);
  },
};

export const BeforeTheWin: Story = {
  name: 'One move from the win',
  args: { position: positions.BEFORE_THE_WIN },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.expectColumn(2, 'AS');
    await expect(await player.root()).toHaveAttribute('data-status', 'playing');
  },
};

export const Won: Story = {
  args: BeforeTheWin.args,
  async play({ canvasElement, args }) {
    const player = playerAt(canvasElement);
    await player.tap(2, 'AS');
    await player.find('[role="dialog"] [data-action="new"]');
    await expect(args.onWin).toHaveBeenCalledTimes(1);
    await expect(args.onWin).toHaveBeenCalledWith(
      expect.objectContaining({ score: 1299, moves: 1, helped: false }),
    );
  },
};

export const DeadEnd: Story = {
  name: 'Dead end',
  args: { position: positions.BEFORE_A_BLUNDER },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(7, 'AS');
    await player.find('[data-status="stuck"] [data-action="new"]');
    await player.expectText(NOTICE, /Dead end|Bí rồi/);
  },
};

import { expect } from 'storybook/test';
import { MOVES, NOTICE, playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default { ...stage, title: 'Solver' } satisfies Stories;

export const Question: Story = {
  name: 'The question before the first use',
  args: { deal: 1 },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('can-win');
    await player.expectText('[role="dialog"]', /counts as assisted|có trợ giúp/);
  },
};

export const CanWin: Story = {
  name: 'Can I still win? Yes',
  args: { position: positions.MID_GAME },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('can-win');
    await player.expectText(NOTICE, /Yes, this game|vẫn thắng được/);
    await player.find('[data-action="show"]');
  },
};

export const CannotWin: Story = {
  name: 'Can I still win? No',
  args: { position: positions.DEAD_END },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('can-win');
    await player.expectText(NOTICE, /no way to win|không còn cách nào/);
  },
};

export const TakeMeBack: Story = {
  name: 'Going back to a winnable position',
  args: { position: positions.BEFORE_A_BLUNDER },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(7, 'AS');
    await player.expectColumn(10, 'AS');
    await player.choose('can-win');
    await player.press('take-back');
    await player.expectColumn(7, '? ? AS');
    await player.expectText(MOVES, /^2$/);
  },
};

export const ShowMe: Story = {
  name: 'Showing the way',
  args: { position: positions.MID_GAME },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('can-win');
    await player.press('show');
    await player.press('pause');
    await player.find('[data-action="resume"]');
    const moves = Number((await player.find(MOVES)).textContent);
    await player.press('step');
    await player.expectText(MOVES, new RegExp(`^${moves + 1}$`));
  },
};

export const FinishForMe: Story = {
  name: 'Finish for me',
  args: { position: positions.NOTHING_HIDDEN },
  async play({ canvasElement }) {
    await expect(await playerAt(canvasElement).find('[data-action="finish"]')).toBeVisible();
  },
};

export const Finished: Story = {
  name: 'Finish for me, pressed',
  args: FinishForMe.args,
  async play({ canvasElement, args }) {
    const player = playerAt(canvasElement);
    await player.press('finish');
    await player.find('[data-status="won"] [role="dialog"]');
    await expect(args.onWin).toHaveBeenCalledWith(expect.objectContaining({ helped: false }));
  },
};

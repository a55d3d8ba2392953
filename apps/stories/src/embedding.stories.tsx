import type { CSSProperties } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { HostButtons } from './stage/HostButtons';
import { MOVES, playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';
import { StoryGame } from './stage/StoryGame';

export default { ...stage, title: 'Embedding' } satisfies Stories;

export const Restyled: Story = {
  args: {
    position: positions.MID_GAME,
    style: {
      '--spider-felt': '#2b2350',
      '--spider-accent': '#7fe3d0',
      '--spider-on-accent': '#0b2b25',
      '--spider-card': '#fff4e0',
      '--spider-back': '#1f7f86',
      '--spider-font': 'ui-monospace, monospace',
    } as CSSProperties,
  },
  async play({ canvasElement }) {
    const { backgroundColor, fontFamily } = getComputedStyle(await playerAt(canvasElement).root());
    await expect([backgroundColor, fontFamily]).toEqual([
      'rgb(43, 35, 80)',
      'ui-monospace, monospace',
    ]);
  },
};

export const Features: Story = {
  name: 'With features switched off',
  args: {
    position: positions.MID_GAME,
    features: {
      hint: false,
      solver: false,
      undo: false,
      otherGames: false,
      toolbar: true,
      stats: true,
      winDialog: true,
    },
  },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.find('[data-action="deal"]');
    await player.expectCount('[data-action="hint"], [data-action="undo"]', 0);
  },
};

export const Paused: Story = {
  args: { position: positions.MID_GAME, paused: true },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.press('deal');
    await player.expectCount('[data-face="6S"][data-pile="8"]', 1);
    await player.expectText(MOVES, /^0$/);
  },
};

export const Handle: Story = {
  name: 'The ref handle',
  render: (args) => <HostButtons {...args} />,
  parameters: { controls: { include: ['size', 'locale', 'theme'] } },
  async play({ canvasElement, canvas }) {
    const player = playerAt(canvasElement);
    await fireEvent.click(canvas.getByRole('button', { name: 'Start deal 123' }));
    await fireEvent.click(canvas.getByRole('button', { name: 'Send a deal' }));
    await player.expectCount('[data-suits="4"] [data-pile="stock"]', 40);
    await player.expectText('output', 'the score is 499');
  },
};

export const TwoGames: Story = {
  name: 'Two games on a page',
  args: { position: positions.MID_GAME },
  render: (args) => (
    <div className="stage-pair">
      <StoryGame {...args} />
      <StoryGame {...args} defaultSettings={{ table: 'blue' }} />
    </div>
  ),
  async play({ canvasElement }) {
    const [first, second] = playerAt(canvasElement).all('[data-spider]').map(playerAt);
    await first!.press('deal');
    await first!.expectText(MOVES, /^1$/);
    await second!.expectText(MOVES, /^0$/);
  },
};

export const RightToLeft: Story = {
  name: 'On a right-to-left page',
  args: { position: positions.MID_GAME },
  render: (args) => (
    <div dir="rtl" style={{ height: '100%' }}>
      <StoryGame {...args} />
    </div>
  ),
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    const left = async (selector: string) =>
      (await player.find(selector)).getBoundingClientRect().left;
    await expect(await left('[data-column="0"]')).toBeLessThan(await left('[data-column="9"]'));
  },
};

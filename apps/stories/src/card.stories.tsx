import { SpiderCard, type SpiderCardProps } from '@spider-solitaire/react';
import type { Face } from '@spider-solitaire/react/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { playerAt } from './stage/player';
import { onAPlainPage } from './stage/stage';

type Story = StoryObj<SpiderCardProps>;

const FACES = [...'SHDC'].flatMap((suit) =>
  [...'A23456789TJQK'].map((rank) => `${rank}${suit}` as Face),
);

export default {
  title: 'Card',
  decorators: [onAPlainPage],
  args: { largePrint: false },
  argTypes: {
    face: { description: 'With none, the card shows its back', control: 'select', options: FACES },
    largePrint: { description: 'One large suit in place of pips', if: { arg: 'face' } },
    label: { description: 'What a screen reader says', control: 'text' },
  },
  render: (args) => <SpiderCard {...args} style={{ width: 200, margin: 'auto' }} />,
} satisfies Meta<SpiderCardProps>;

export const OneCard: Story = {
  name: 'One card',
  args: { face: 'QH', label: 'Queen of hearts' },
  play: ({ canvas }) => expect(canvas.getByRole('img', { name: 'Queen of hearts' })).toBeVisible(),
};

export const Back: Story = {
  args: { label: 'A card, face down' },
  async play({ canvas, canvasElement }) {
    await expect(canvas.getByRole('img')).toBeVisible();
    await playerAt(canvasElement).expectCount('[data-face]', 0);
  },
};

export const Pack: Story = {
  name: 'Every face',
  // The `face` keeps `largePrint` among the controls.
  args: { face: 'AS' },
  parameters: { controls: { include: ['largePrint'] } },
  render: ({ largePrint }) => (
    <div className="stage-cards">
      {FACES.map((face) => (
        <SpiderCard key={face} face={face} largePrint={largePrint} />
      ))}
    </div>
  ),
  play: ({ canvasElement }) => playerAt(canvasElement).expectCount('[data-face]', 52),
};

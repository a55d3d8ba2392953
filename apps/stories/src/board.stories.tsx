import { SpiderBoard, type SpiderBoardProps } from '@spider-solitaire/react';
import { parsePosition, reduce, type Game } from '@spider-solitaire/react/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { playerAt } from './stage/player';
import * as positions from './stage/positions';
import { onAPlainPage } from './stage/stage';
import { Fault } from './stage/StoryGame';

type Args = Omit<SpiderBoardProps, 'game'> & { position: string };
type Story = StoryObj<Args>;

/** A host that plays every step that the board reports. */
function Host({ game: start, onAction, ...props }: SpiderBoardProps & { game: Game }): ReactNode {
  const [game, setGame] = useState(start);
  const play: typeof onAction = (step) => {
    onAction?.(step);
    setGame(reduce(game, step));
  };
  return <SpiderBoard {...props} game={game} onAction={onAction && play} />;
}

export default {
  title: 'Board',
  decorators: [onAPlainPage],
  args: { position: positions.MID_GAME },
  argTypes: {
    position: { description: 'Position text, parsed into `game`', control: 'text' },
    marks: { description: 'Moves, a deal, and cards by column and index', control: 'object' },
    label: { description: 'The board’s name, for screen readers', control: 'text' },
  },
  parameters: { controls: { include: ['position', 'marks', 'label'] } },
  render({ position, ...props }, { globals }) {
    const parsed = parsePosition(position);
    if (!parsed.ok) return <Fault>{parsed.error.message}</Fault>;
    return (
      <div className="stage-figure">
        <Host key={position} {...props} game={parsed.value} theme={globals.theme} />
      </div>
    );
  },
} satisfies Meta<Args>;

export const Diagram: Story = {
  args: { label: 'A game under way' },
  async play({ canvas }) {
    await expect(canvas.getByRole('group', { name: 'A game under way' })).toBeVisible();
    await expect(canvas.queryByRole('application')).toBeNull();
  },
};

export const FewColumns: StoryObj<SpiderBoardProps> = {
  name: 'A few columns',
  args: {
    diagram: '1: ?? ?? 8H\n2: ?? ?? 7S 6S\n3: ?? 8S\n4:',
    marks: [{ type: 'move', from: 1, to: 2, count: 2 }],
  },
  argTypes: {
    diagram: { description: 'Position text, with ?? for a face-down card', control: 'text' },
  },
  parameters: { controls: { include: ['diagram', 'marks', 'label'] } },
  render: (props, { globals }) => (
    <div className="stage-figure">
      <SpiderBoard {...props} theme={globals.theme} />
    </div>
  ),
  play: ({ canvasElement }) => playerAt(canvasElement).expectCount('[data-column]', 4),
};

export const Marks: Story = {
  name: 'Marks and an arrow',
  args: {
    marks: [
      { type: 'move', from: 8, to: 2, count: 1 },
      { type: 'card', column: 0, index: 1 },
      { type: 'deal' },
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('img', { name: /^(Arrow|Mũi tên)/ })).toBeVisible();
  },
};

export const Playable: Story = {
  name: 'To play on',
  args: { onAction: fn() },
  async play({ canvasElement, args }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.expectColumn(3, '? ? AH 7S 6S');
    await expect(args.onAction).toHaveBeenCalledTimes(1);
  },
};

export const OwnFaces: Story = {
  name: 'Your own faces',
  args: {
    renderFace: (face) => (
      <div style={{ fontFamily: 'ui-monospace, monospace', textAlign: 'center' }}>{face}</div>
    ),
  },
  play: ({ canvasElement }) =>
    playerAt(canvasElement).expectText('[data-pile="0"][data-index="0"]', /^KH$/),
};

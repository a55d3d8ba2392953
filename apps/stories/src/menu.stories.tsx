import { newGame, view } from '@spider-solitaire/react/core';
import { expect, fn, waitFor } from 'storybook/test';
import { MOVES, NOTICE, playerAt } from './stage/player';
import * as positions from './stage/positions';
import { sampleRecords } from './stage/sample-records';
import { stage, type Stories, type Story } from './stage/stage';

export default {
  ...stage,
  title: 'Menu',
  args: { ...stage.args, position: positions.MID_GAME },
} satisfies Stories;

export const Open: Story = {
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('menu');
    await player.find('[role="dialog"] [data-action="restart"]');
    await player.expectCount('[data-action="copy-link"]', 0);
  },
};

export const Difficulty: Story = {
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('difficulty');
    await player.expectCount('[data-action="level"]', 3);
  },
};

export const NewGame: Story = {
  name: 'New game asks first',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.choose('new');
    await player.find('[data-action="confirm"]');
    await player.expectText(MOVES, /^1$/);
  },
};

export const DealOfTheDay: Story = {
  name: 'Deal of the day',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('daily');
    await player.expectCount('[data-suits="1"] [data-pile="stock"]', 50);
    await player.expectText(NOTICE, /Deal #\d|Ván số \d/);
  },
};

export const DealByNumber: Story = {
  name: 'Deal by number',
  async play({ canvasElement, userEvent }) {
    const player = playerAt(canvasElement);
    await player.choose('by-number');
    await userEvent.type(await player.find('input[type="text"]'), '#1,234');
    await player.press('play-number');
    const { columns } = view(newGame({ suits: 2, deal: 1234 }));
    for (const [index, cards] of columns.entries()) {
      await player.expectColumn(index + 1, cards.map(({ face }) => face ?? '?').join(' '));
    }
  },
};

export const BadDealNumber: Story = {
  name: 'Deal by number, mistyped',
  async play({ canvasElement, userEvent }) {
    const player = playerAt(canvasElement);
    await player.choose('by-number');
    await userEvent.type(await player.find('input[type="text"]'), '12.5{Enter}');
    await player.find('[role="dialog"] [role="alert"]');
    await player.expectColumn(1, 'KH QH 3H TH');
  },
};

export const CopyLink: Story = {
  name: 'Copy link',
  args: {
    position: undefined,
    defaultSuits: 4,
    deal: 123,
    dealUrl: fn(({ suits, deal }) => `https://example.com/spider?suits=${suits}&deal=${deal}`),
  },
  async play({ canvasElement }) {
    // Pressing it is left to the reader, whose clipboard this is.
    const player = playerAt(canvasElement);
    await player.press('menu');
    const button = await player.find('[data-action="copy-link"]');
    await waitFor(() => expect(button).toBeVisible());
  },
};

export const PositionAsText: Story = {
  name: 'Position as text',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('position');
    await player.find('[data-action="copy-position"]');
    await player.find('[data-action="solve-position"]');
  },
};

export const Records: Story = {
  args: { position: positions.fresh(1), stored: { records: sampleRecords() } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('records');
    await player.expectText('[data-figure="played"]', /^14$/);
    await player.expectText('[data-figure="wins"]', /^11$/);
    await player.expectText('[data-figure="fewestMoves"]', /^117$/);
  },
};

export const NoRecords: Story = {
  name: 'Records, none yet',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('records');
    await player.expectText('[data-figure="played"]', /^0$/);
  },
};

export const HowToPlay: Story = {
  name: 'How to play',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('how-to-play');
    await expect(await player.find('[role="dialog"] [role="img"]')).toHaveAccessibleName();
  },
};

export const Backup: Story = {
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('backup');
    await player.find('[data-action="export"]');
    await player.find('[data-action="import"]');
  },
};

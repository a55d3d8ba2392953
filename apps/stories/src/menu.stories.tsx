import { newGame, view } from '@spider-solitaire/react/core';
import { expect, fn, waitFor } from 'storybook/test';
import { MOVES, playerAt } from './stage/player';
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
    await player.expectCount('[data-action="backup"]', 0);
  },
};

export const Locked: Story = {
  name: 'In a locked contest',
  args: { features: { hint: false, solver: false, undo: false, otherGames: false } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('menu');
    await player.find('[data-action="settings"]');
    await player.expectCount(
      '[data-action="new"], [data-action="can-win"], [data-action="open-game"]',
      0,
    );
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

export const DealByNumber: Story = {
  name: 'Open a game, by its number',
  async play({ canvasElement, userEvent }) {
    const player = playerAt(canvasElement);
    await player.choose('open-game');
    await userEvent.type(await player.find('textarea'), '#1,234');
    await player.press('play-game');
    const { columns } = view(newGame({ suits: 2, deal: 1234 }));
    for (const [index, cards] of columns.entries()) {
      await player.expectColumn(index + 1, cards.map(({ face }) => face ?? '?').join(' '));
    }
  },
};

export const BadDealNumber: Story = {
  name: 'Open a game, mistyped',
  async play({ canvasElement, userEvent }) {
    const player = playerAt(canvasElement);
    await player.choose('open-game');
    await userEvent.type(await player.find('textarea'), '12.5{Enter}');
    await player.find('[role="dialog"] [role="alert"]');
    await player.expectColumn(1, 'KH QH 3H TH');
  },
};

export const CopyLink: Story = {
  name: 'Share the deal',
  args: {
    position: undefined,
    defaultSuits: 4,
    deal: 123,
    dealUrl: fn(({ suits, deal }) => `https://example.com/spider?suits=${suits}&deal=${deal}`),
  },
  async play({ canvasElement }) {
    // Pressing it is left to the reader, whose clipboard this is.
    const player = playerAt(canvasElement);
    await player.choose('share');
    const button = await player.find('[data-action="copy-link"]');
    await waitFor(() => expect(button).toBeVisible());
  },
};

export const PositionAsText: Story = {
  name: 'Open a game, from a position',
  async play({ canvasElement, userEvent }) {
    const player = playerAt(canvasElement);
    await player.choose('open-game');
    await userEvent.click(await player.find('textarea'));
    await userEvent.paste(positions.BEFORE_A_FLY_OFF);
    await player.find('[data-action="solve-position"]');
  },
};

export const MyGames: Story = {
  name: 'My games',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    for (const suits of [1, 4]) {
      await player.choose('daily');
      await player.click(`[data-level="${suits}"]`);
      await player.find(`[data-suits="${suits}"]`);
      await player.press('deal');
    }
    await player.choose('my-games');
    await player.expectCount('[data-action="resume-game"]', 3);
  },
};

export const RemoveGame: Story = {
  name: 'My games, removing one',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.choose('my-games', 'edit-games', 'remove');
    await player.find('[data-action="confirm"]');
  },
};

export const WonGame: Story = {
  name: 'My games, after a win',
  args: { position: positions.BEFORE_THE_WIN },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(2, 'AS');
    await player.press('next-level');
    await player.find('[data-suits="2"]');
    await player.choose('my-games');
    await player.find('[data-action="retry-game"] [data-outcome="won"]');
  },
};

export const Records: Story = {
  args: { position: positions.fresh(1), stored: { library: sampleRecords() } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('my-games', 'records');
    await player.expectText('[data-figure="played"]', /^14$/);
    await player.expectText('[data-figure="wins"]', /^11$/);
    await player.expectText('[data-figure="fewestMoves"]', /^117$/);
  },
};

export const NoRecords: Story = {
  name: 'Records, none yet',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('my-games', 'records');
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
    await player.choose('settings', 'backup');
    await player.find('[data-action="export"]');
    await player.find('[data-action="copy-backup"]');
    await player.find('[data-action="import"]');
  },
};

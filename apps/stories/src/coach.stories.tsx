import { newGame, reduce, type Game, type Step } from '@spider-solitaire/react/core';
import { expect } from 'storybook/test';
import { MOVES, NOTICE, playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default { ...stage, title: 'Coach' } satisfies Stories;

const REVIEWED = '[data-phase="done"]';

/** A player who deals three times without looking at the table. */
const HASTY: Game = Array<Step>(3)
  .fill({ type: 'deal' })
  .reduce(reduce, newGame({ suits: 2, deal: 12 }));

export const Review: Story = {
  args: { defaultGame: HASTY },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('more', 'review');
    await player.find('.spider-graph path + path');
  },
};

export const DeadEnd: Story = {
  name: 'A dead end, told unasked',
  args: { position: positions.ONE_CHANCE },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(8, 'JS');
    await player.expectText(NOTICE, /Dead end|Bí rồi/);
  },
};

export const Hindsight: Story = {
  name: 'A mistake, and hindsight',
  args: DeadEnd.args,
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(8, 'JS');
    await player.press('review');
    await player.find(REVIEWED);
    await player.expectText('[data-action="mistake"]', /−100%/);
    await player.press('hindsight');
    await player.expectText('[role="dialog"]', /can win from the start|thắng được từ đầu ván/);
  },
};

export const Practice: Story = {
  name: 'Try again from here',
  args: DeadEnd.args,
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(8, 'JS');
    await player.press('review');
    await player.find(REVIEWED);
    await player.press('practise');
    await player.expectColumn(8, 'QH 5H JS');
    await player.expectText('[data-action="difficulty"]', /Practice|Ván tập/);
  },
};

export const Plan: Story = {
  name: 'A hint with a plan',
  args: { position: positions.TWO_STEPS },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.root();
    await player.press('hint');
    await player.expectText(NOTICE, /step 1 of 2|bước 1\/2/);
    await expect(await player.find('.spider-flag')).toBeVisible();
    await player.find('[data-action="play-plan"]');
  },
};

export const NextIdea: Story = {
  name: 'Hint again',
  args: { deal: 1 },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.root();
    await player.press('hint');
    await player.find('[data-hinted]');
    await player.press('hint');
    await player.expectText(NOTICE, /Idea 2 of|No other idea|Cách 2\/|Không có cách nào khác/);
  },
};

export const FirstGame: Story = {
  name: 'The first game',
  args: { deal: 1, prompts: true },
  async play({ canvasElement }) {
    await playerAt(canvasElement).expectText(NOTICE, /or drag it|hoặc kéo nó/);
  },
};

export const Timeline: Story = {
  args: { defaultGame: HASTY },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('more', 'timeline', 'stop-at');
    await player.expectText('[role="dialog"]', /3 points|3 điểm/);
  },
};

export const Unseen: Story = {
  name: 'Unseen cards',
  args: { position: positions.MID_GAME },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('more', 'unseen');
    await player.expectText('[role="dialog"]', /39 (face down|lá còn úp)/);
  },
};

export const MixedRun: Story = {
  name: 'Carrying a mixed run',
  args: { position: positions.MIXED_RUN, defaultSettings: { mixedRuns: true } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.find('[data-pile="0"][data-face="9S"]:not([data-buried])');
    await player.tap(1, '9S');
    await player.expectColumn(2, '? ? TS 9S 8H 7S');
    await player.expectText(MOVES, /^5$/);
  },
};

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
    await player.choose('review');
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

export const Mistake: Story = {
  name: 'A move that lost the game',
  args: DeadEnd.args,
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(8, 'JS');
    await player.press('review');
    await player.find(REVIEWED);
    await player.expectText('[data-action="mistake"]', /100% → 0%/);
  },
};

export const Puzzle: Story = {
  name: 'A puzzle from the game',
  args: Review.args,
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('review', 'puzzles');
    await player.find('[data-verdict="open"]');
  },
};

export const PuzzleSolution: Story = {
  name: 'A puzzle’s solution, on a phone',
  args: { ...Review.args, size: 'phone 390×844' },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('review', 'puzzles', 'step', 'step', 'step');
    await player.find('[data-verdict="solved"]');
  },
};

export const GivingUp: Story = {
  name: 'Giving up',
  args: { deal: 29 },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('deal');
    await player.choose('new', 'confirm');
    await player.find('.spider-notice [data-action="review"]');
  },
};

export const DailyPuzzles: Story = {
  name: 'The day’s puzzles',
  args: GivingUp.args,
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    for (let deal = 0; deal < 3; deal++) await player.press('deal');
    await player.choose('new', 'confirm');
    await player.choose('daily');
    await player.find('[data-action="puzzle"]');
  },
};

export const Progress: Story = {
  name: 'The line of progress in Records',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    for (let game = 0; game < 3; game++) {
      await player.press('deal');
      await player.choose('new', 'confirm');
    }
    await player.choose('my-games', 'records');
    await player.expectText('.spider-progress', /last 3 games|Trong 3 ván/);
  },
};

export const Yardstick: Story = {
  name: 'How the coach did',
  args: { position: positions.BEFORE_THE_WIN },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(2, 'AS');
    await player.expectText('[data-action="watch-coach"]', /The coach won|Máy thắng/);
  },
};

export const Practice: Story = {
  name: 'Playing on from a position',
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
    await player.expectText(NOTICE, /in 2 moves|trong 2 nước/);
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
    await player.expectText(NOTICE, /Idea 2 of|the best way|Cách 2\/|cách tốt nhất/);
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
    await player.choose('review', 'timeline', 'stop-at');
    await player.expectText('[role="dialog"]', /score by 3|3 điểm/);
  },
};

export const Unseen: Story = {
  name: 'Unseen cards',
  args: { position: positions.MID_GAME },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('review');
    await player.expectText('[role="dialog"]', /stock: 39|Còn 39 lá/);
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

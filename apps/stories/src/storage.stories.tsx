import type { SpiderStorage } from '@spider-solitaire/react';
import { MOVES, NOTICE, playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default {
  ...stage,
  title: 'Storage',
  args: { ...stage.args, position: positions.MID_GAME },
} satisfies Stories;

export const Full: Story = {
  name: 'Full or blocked',
  args: {
    storage: {
      getItem: () => null,
      setItem() {
        throw new DOMException('The store is full', 'QuotaExceededError');
      },
      removeItem() {},
    },
  },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.expectText(MOVES, /^1$/);
    await player.expectText(NOTICE, /not being saved|chưa được lưu/);
  },
};

/** A site's own store, which gives every call the same answer. */
function server(answer: () => Promise<never>): SpiderStorage {
  return { getItem: answer, setItem: answer, removeItem: answer };
}
const DOWN = server(() => Promise.reject(new Error('503')));

export const Loading: Story = {
  name: 'Waiting for the site’s store',
  args: { storage: server(() => new Promise(() => {})) },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.find('[role="progressbar"]');
    await player.expectCount('[data-face]', 0);
  },
};

export const Down: Story = {
  name: 'The site’s store is down',
  args: { storage: DOWN },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.expectText(MOVES, /^1$/);
    await player.expectText(NOTICE, /not answering|không phản hồi/);
  },
};

export const UnsavedWin: Story = {
  name: 'A win that is not saved yet',
  args: { position: positions.BEFORE_THE_WIN, storage: DOWN },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(2, 'AS');
    await player.find('[role="dialog"] [data-save="failed"]');
  },
};

export const GameKept: Story = {
  name: 'The other game is kept',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(9, '6S');
    await player.choose('daily');
    await player.click('[data-level="1"]');
    await player.find('[data-action="back-to-game"]');
  },
};

export const DamagedSave: Story = {
  name: 'Damaged save',
  args: { stored: { library: '{"version":1,"games":{"cut sh' } },
  play: ({ canvasElement }) =>
    playerAt(canvasElement).expectText(NOTICE, /cut short|thiếu dữ liệu/),
};

export const NewerSave: Story = {
  name: 'Save from a newer version',
  args: { stored: { library: { version: 99 } } },
  play: ({ canvasElement }) => playerAt(canvasElement).expectText(NOTICE, /newer version|mới hơn/),
};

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

export const DamagedSave: Story = {
  name: 'Damaged save',
  args: { stored: { 'game:2': '{"version":1,"id":"cut sh' } },
  play: ({ canvasElement }) => playerAt(canvasElement).expectText(NOTICE, /cut short|cắt cụt/),
};

export const NewerSave: Story = {
  name: 'Save from a newer version',
  args: { stored: { 'game:2': { version: 99 } } },
  play: ({ canvasElement }) => playerAt(canvasElement).expectText(NOTICE, /newer version|mới hơn/),
};

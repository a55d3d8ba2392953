import type { SpiderSettings } from '@spider-solitaire/react';
import { expect, waitFor } from 'storybook/test';
import { MOVES, playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default {
  ...stage,
  title: 'Settings',
  args: { ...stage.args, position: positions.MID_GAME },
} satisfies Stories;

export const Page: Story = {
  name: 'The settings page',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('settings');
    await player.click('[data-choice="table"] [value="blue"]');
    await player.find('[data-spider][data-table="blue"]');
  },
};

export const Dark: Story = {
  args: { theme: 'dark' },
  async play({ canvasElement }) {
    const { colorScheme } = getComputedStyle(await playerAt(canvasElement).root());
    await expect(colorScheme).toContain('dark');
  },
};

const table = (table: SpiderSettings['table'], back: SpiderSettings['back']): Story => ({
  args: { defaultSettings: { table, back } },
  async play({ canvasElement }) {
    await expect({ ...(await playerAt(canvasElement).root()).dataset }).toMatchObject({
      table,
      back,
    });
  },
});

export const BlueTable: Story = { name: 'Blue table', ...table('blue', 'red') };
export const WineTable: Story = { name: 'Wine table', ...table('wine', 'black') };
export const SlateTable: Story = { name: 'Slate table', ...table('slate', 'blue') };

export const FourColours: Story = {
  name: 'Four colours',
  args: { position: positions.fresh(4), defaultSettings: { fourColours: true } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('deal');
    const inks = () =>
      new Set(player.all('[data-face]').map((card) => getComputedStyle(card).color));
    await waitFor(() => expect(inks().size).toBe(4));
  },
};

export const LargePrint: Story = {
  name: 'Large print',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    const rankSize = async () =>
      parseFloat(getComputedStyle(await player.find('[data-card][data-face]')).fontSize);
    await player.choose('settings');
    const usual = await rankSize();
    await player.click('[data-setting="largePrint"]');
    await player.press('close');
    await waitFor(async () => expect(await rankSize()).toBeGreaterThan(usual));
  },
};

export const LeftHanded: Story = {
  name: 'Left-handed',
  args: { size: 'small phone 320×568', defaultSettings: { leftHanded: true } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.root();
    const left = async (selector: string) =>
      (await player.find(selector)).getBoundingClientRect().left;
    await expect(await left('[data-action="deal"]')).toBeLessThan(
      await left('[data-action="menu"]'),
    );
    await expect(await left('[data-done]')).toBeLessThan(await left('[data-stock]'));
  },
};

export const TwoTaps: Story = {
  name: 'Two taps',
  args: { defaultSettings: { twoTaps: true } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(1, 'TH');
    await player.expectText(MOVES, /^0$/);
    await player.tap(7, 'JS');
    await player.expectColumn(7, '? ? 3S JS TH');
    await player.tap(9, '6S');
    await player.expectText(MOVES, /^1$/);
  },
};

export const Erasing: Story = {
  name: 'Erasing all saved data',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('settings', 'clear');
    await player.find('[data-action="confirm"]');
  },
};

import { expect, fireEvent } from 'storybook/test';
import { PastePosition } from './stage/PastePosition';
import { playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default { ...stage, title: 'Playground' } satisfies Stories;

export const NewGame: Story = {
  name: 'Try the props',
  args: { defaultSuits: 1 },
  play: ({ canvasElement }) => playerAt(canvasElement).expectCount('[data-face]', 10),
};

export const Paste: Story = {
  name: 'Paste a position',
  args: { position: positions.MID_GAME },
  parameters: { controls: { exclude: ['position', 'deal', 'defaultSuits'] } },
  render: (args) => <PastePosition {...args} />,
  async play({ canvasElement, canvas }) {
    const player = playerAt(canvasElement);
    async function paste(value: string): Promise<void> {
      await fireEvent.change(canvas.getByRole('textbox'), { target: { value } });
      await fireEvent.click(canvas.getByRole('button', { name: 'Play this position' }));
    }
    await paste('1: KS 1X');
    await expect(await canvas.findByRole('alert')).toHaveTextContent('1X');
    await paste(positions.EMPTY_COLUMNS);
    await player.expectColumn(1, '? ? KS QS');
  },
};

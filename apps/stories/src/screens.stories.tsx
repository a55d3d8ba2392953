import { playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default {
  ...stage,
  title: 'Screens',
  args: { ...stage.args, position: positions.MID_GAME },
  play: ({ canvasElement }) => playerAt(canvasElement).expectAllInSight(),
} satisfies Stories;

export const Phone: Story = { args: { size: 'phone 390×844' } };
export const PhoneOnItsSide: Story = {
  name: 'Phone on its side',
  args: { size: 'phone on its side 844×390' },
};
export const SmallPhone: Story = {
  name: 'Small phone',
  args: { size: 'small phone 320×568' },
};
export const Tablet: Story = { args: { size: 'tablet 768×1024' } };
export const Sidebar: Story = { args: { size: 'sidebar 280×480' } };

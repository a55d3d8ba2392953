import type { StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LinkedGame, type LinkArgs } from './stage/LinkedGame';
import { playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default {
  ...stage,
  title: 'Sharing',
  args: { ...stage.args, shareUrl: fn((text: string) => `https://example.com/spider#${text}`) },
} satisfies Stories;

/** Game 29 with one suit, won in 126 moves. */
const A_WIN =
  'spider-v1-1d29-w2xh0j0i0johocdp3p090hgp1o0rc9jtwhdmc61sescwygd1o0o30dcdc4oqpi2zz1c1gfivon7moko8thdk6n0c04ccdco7qe41jfw1oa3856ouowcqd5o604ogfzzpchoap0te08x50uoa0fdao4cr0ipzz7oq0t1oqggut7vv1ho4o90rcjdvs30zz40gcn5wko9rqa3io600g6ch1e0ooj2lopemczzlc4udlnchdapkpo0uprd-216819a7';
/** An ending of two moves, won in four. */
const A_SLOW_WIN = 'spider-v1-p0ZYXWVUTSRQP1NO0000000000mzMZmzM-w1x3c3c-a3026fd3';
const A_POSITION =
  'spider-v1-p5lscFyxU5kCrXsed5JHNFBlQ5Aauavfb4KTnSLe4kEIpuH4YWIYVc4GjOmom4vbnMOD4ZSgUzo0BRdfCyhNZQMiRTwthjqVgLPwqGDpzWtrKAxiPEXJ0-n-fa3e119c';

const received = (link: string): StoryObj<LinkArgs> => ({
  render: (args) => <LinkedGame {...args} />,
  argTypes: {
    link: {
      description: 'Passed to `openLink`. Paste a link that you have shared',
      control: 'text',
      table: { category: 'Story' },
    },
  },
  args: { link },
});

export const ShareAWin: Story = {
  name: 'Share a win',
  args: { position: positions.BEFORE_THE_WIN },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.tap(2, 'AS');
    await player.find('[data-dialog="won"] [data-action="share"]');
  },
};

export const SendAPosition: Story = {
  name: 'Send a position',
  args: { position: positions.MID_GAME },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('share');
    await player.expectCount('[data-action="copy-link"], [data-action="copy-position"]', 2);
  },
};

export const Challenge: StoryObj<LinkArgs> = {
  ...received(A_WIN),
  name: 'A friend’s win arrives',
  play: ({ canvasElement }) => playerAt(canvasElement).expectText('[data-figure="target"]', '1174'),
};

export const OnAPhone: StoryObj<LinkArgs> = {
  ...received(A_WIN),
  name: 'The score to beat, on a phone',
  args: { link: A_WIN, size: 'phone 390×844' },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('accept');
    await player.expectText('[data-stat="target"]', '1174');
  },
};

export const Watching: StoryObj<LinkArgs> = {
  ...received(A_WIN),
  name: 'Watching the sender',
  async play({ canvasElement, args }) {
    const player = playerAt(canvasElement);
    await player.press('watch');
    await player.press('confirm');
    await player.find('[role="dialog"] input[type="range"]');
    await expect(args.onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: 'help' }));
  },
};

export const Beaten: StoryObj<LinkArgs> = {
  ...received(A_SLOW_WIN),
  name: 'The friend’s win is beaten',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('accept');
    await player.tap(2, '2C');
    await player.tap(2, 'AC');
    await player.expectText('[data-dialog="won"]', /beat their 1296 by 2|1296, bạn hơn 2/);
  },
};

export const Position: StoryObj<LinkArgs> = {
  ...received(A_POSITION),
  name: 'A position arrives',
  play: ({ canvasElement }) => playerAt(canvasElement).expectColumn(1, '? ? ? ? ? JH 8C'),
};

export const CutShort: StoryObj<LinkArgs> = {
  ...received(A_WIN.slice(0, 100)),
  name: 'A link that was cut short',
  play: ({ canvasElement }) =>
    playerAt(canvasElement).expectText('[role="dialog"]', /cut short|thiếu một đoạn/),
};

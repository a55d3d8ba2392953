import type { Meta, StoryObj } from '@storybook/react-vite';
import { Article } from 'examples/article/Article';
import { DailyContest } from 'examples/contest/DailyContest';
import { openContest } from 'examples/contest/server';
import { Portal } from 'examples/portal/Portal';
import { InSpanish } from 'examples/spanish/InSpanish';
import { useState, type ReactNode } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { memoryStore } from './stage/memory-store';
import { playerAt } from './stage/player';
import { onAPlainPage } from './stage/stage';

export default {
  title: 'Examples',
  decorators: [onAPlainPage],
  parameters: { controls: { disable: true } },
} satisfies Meta;

export const AnArticle: StoryObj = {
  name: 'An article',
  render: () => <Article />,
  async play({ canvas }) {
    await expect(canvas.getAllByRole('figure')).toHaveLength(4);
    await fireEvent.click(canvas.getByRole('button', { name: 'Next' }));
    await expect(await canvas.findByText('1 of 101')).toBeVisible();
  },
};

/** Nothing that is played here outlasts the story. */
function PortalWithItsStores(): ReactNode {
  const [[guests, players]] = useState(() => [memoryStore({}), memoryStore({})] as const);
  return <Portal defaultSuits={2} guestStore={guests} storeOf={() => players} />;
}

export const APortal: StoryObj = {
  name: 'A branded portal',
  render: () => <PortalWithItsStores />,
  async play({ canvas, canvasElement }) {
    await playerAt(canvasElement).root();
    await fireEvent.click(canvas.getByRole('button', { name: 'Hint' }));
    await playerAt(canvasElement).find('[data-hinted]');
  },
};

/** Storybook has no server, so the server's half runs in the page. */
function ContestWithItsServer(): ReactNode {
  const [{ date, contest, leaders, enter }] = useState(() => openContest(new Date()));
  return (
    <DailyContest
      date={date}
      contest={contest}
      leaders={leaders()}
      send={async (claim) => enter('You', claim)}
      storage={memoryStore({})}
    />
  );
}

export const AContest: StoryObj = {
  name: 'A daily contest',
  render: () => <ContestWithItsServer />,
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.root();
    await player.expectCount('[data-action="hint"], [data-action="difficulty"]', 0);
  },
};

export const Spanish: StoryObj = {
  name: 'The game in Spanish',
  render: () => <InSpanish defaultSuits={2} storageKey={null} />,
  play: ({ canvasElement }) =>
    playerAt(canvasElement).expectText('[data-action="deal"]', 'Repartir'),
};

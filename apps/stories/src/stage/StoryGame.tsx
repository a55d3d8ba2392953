import { SpiderSolitaire, type SpiderSolitaireProps } from '@spider-solitaire/react';
import { newGame, parsePosition } from '@spider-solitaire/react/core';
import { useState, type ReactNode } from 'react';
import { memoryStore } from './memory-store';
import type { Size } from './sizes';

/** The component's props, and what a story sets up around it. */
export interface StoryArgs extends SpiderSolitaireProps {
  size?: Size;
  /** Position text, which becomes the `defaultGame`. */
  position?: string;
  /** A deal number at `defaultSuits`, for a story with no position. */
  deal?: number;
  /** What the store holds at first, by key: text, or the fields of a format. */
  stored?: Record<string, string | object>;
}

function Game({ position, deal, stored = {}, ...props }: StoryArgs): ReactNode {
  const [storage] = useState(() => memoryStore(stored));
  const parsed = position ? parsePosition(position) : undefined;
  if (parsed?.ok === false) {
    return (
      <div className="stage-bar">
        <p className="stage-fault" role="alert" lang="en">
          {parsed.error.message}
        </p>
      </div>
    );
  }
  const game =
    parsed?.value ?? (deal ? newGame({ suits: props.defaultSuits ?? 1, deal }) : undefined);
  return <SpiderSolitaire storageKey="story" storage={storage} defaultGame={game} {...props} />;
}

/** The component reads its start once, so a control that changes the start makes it afresh. */
export function StoryGame(args: StoryArgs): ReactNode {
  const start = JSON.stringify([args.position, args.deal, args.defaultSuits, args.stored]);
  return <Game key={start} {...args} />;
}

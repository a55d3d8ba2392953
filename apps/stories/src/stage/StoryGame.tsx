import { SpiderSolitaire, type SpiderSolitaireProps } from '@spider-solitaire/react';
import { newGame, parsePosition, type Game, type Result } from '@spider-solitaire/react/core';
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

/** The game that the controls describe, or what is wrong with them. */
function startOf({ position, deal, defaultSuits = 1 }: StoryArgs): Result<Game> | undefined {
  if (position) return parsePosition(position);
  if (deal === undefined) return undefined;
  try {
    return { ok: true, value: newGame({ suits: defaultSuits, deal }) };
  } catch (error) {
    return { ok: false, error: { code: 'bad-deal', message: (error as RangeError).message } };
  }
}

function StartedGame({ position, deal, stored, ...props }: StoryArgs): ReactNode {
  const [storage] = useState(() => memoryStore(stored ?? {}));
  const start = startOf({ position, deal, defaultSuits: props.defaultSuits });
  if (start?.ok === false) return <Fault>{start.error.message}</Fault>;
  return (
    <SpiderSolitaire storageKey="story" storage={storage} defaultGame={start?.value} {...props} />
  );
}

export function Fault({ children }: { children: string }): ReactNode {
  return (
    <div className="stage-bar">
      <p className="stage-fault" role="alert" lang="en">
        {children}
      </p>
    </div>
  );
}

/** The component reads its start once, so a control that changes the start makes it afresh. */
export function StoryGame(args: StoryArgs): ReactNode {
  const start = JSON.stringify([args.position, args.deal, args.defaultSuits, args.stored]);
  return <StartedGame key={start} {...args} />;
}

import { SpiderSolitaire, type SpiderSolitaireHandle } from '@spider-solitaire/react';
import { score } from '@spider-solitaire/react/core';
import { useRef, useState, type ReactNode } from 'react';
import type { StoryArgs } from './StoryGame';

export function HostButtons({ locale, theme }: StoryArgs): ReactNode {
  const spider = useRef<SpiderSolitaireHandle>(null);
  const [lastScore, setLastScore] = useState<number>();
  return (
    <div className="stage-parts">
      <div className="stage-bar" lang="en">
        <button onClick={() => spider.current?.newGame({ suits: 4, deal: 123 })}>
          Start deal 123
        </button>
        <button onClick={() => spider.current?.dispatch({ type: 'deal' })}>Send a deal</button>
        <button onClick={() => spider.current?.hint()}>Ask for a hint</button>
        <output>{lastScore !== undefined && `onChange: the score is ${lastScore}`}</output>
      </div>
      <SpiderSolitaire
        ref={spider}
        storageKey={null}
        locale={locale}
        theme={theme}
        onChange={(game) => setLastScore(score(game))}
      />
    </div>
  );
}

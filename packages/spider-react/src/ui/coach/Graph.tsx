// The chance to win through a game. It moves in steps, since it is worked out where new cards show.
import type { Review } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { along } from '../panels/Replay';

/** Only a won game is certain, and only a proved dead end is hopeless. */
export function percent(chance: number): number {
  const isSure = chance === 0 || chance === 1;
  return isSure ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
}

export function chanceAt({ chances }: Review, step: number): number | undefined {
  return chances.filter((point) => point.step <= step).at(-1)?.chance;
}

/** The slider in front of it says the same in words. */
export function Graph({ review, last }: { review: Review; last: number }): ReactNode {
  const words = useWords(panelText);
  const { chances, mistakes } = review;
  const height = (chance: number): string => (100 - 96 * chance).toFixed(1);
  const line = chances
    .map(({ step, chance }, index) => `${index ? `H${step}V` : `M${step} `}${height(chance)}`)
    .join('');
  return (
    <div className="spider-graph" aria-hidden>
      <svg viewBox={`0 0 ${last || 1} 100`} preserveAspectRatio="none">
        <path d={`M0 ${height(0.5)}H${last}`} />
        {line && <path d={`${line}V100H0z`} />}
        {line && <path d={line} />}
      </svg>
      <span className="spider-graph-name" dir="auto">
        {words('review.graph')}
      </span>
      {mistakes.map(({ step }, index) => (
        <span
          key={step}
          className="spider-pin"
          style={{ left: along(step, last), top: `${height(chanceAt(review, step) ?? 0)}%` }}
        >
          {index + 1}
        </span>
      ))}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Suit, Suits } from '#core/rules/card';
import { SUIT_PATHS } from '../../art/suits';

const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];

/** The suits of a level, on a square of card paper so that black shows in the dark theme too. */
export function SuitMarks({ suits }: { suits: Suits }): ReactNode {
  return (
    <span className="spider-suits" data-count={suits} aria-hidden>
      {SUITS.slice(0, suits).map((suit) => (
        <svg key={suit} viewBox="0 0 24 24" data-suit={suit}>
          <path d={SUIT_PATHS[suit]} />
        </svg>
      ))}
    </span>
  );
}

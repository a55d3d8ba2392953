import type { Face } from '@spider-solitaire/core';
import { useContext, useEffect, useMemo, type CSSProperties, type ReactNode } from 'react';
import { Card, CardLookContext, layoutStyle } from './Card';
import { DEFAULT_LAYOUT, faceLayout } from './faces';

export interface SpiderCardProps {
  /** Such as `7S` or `TH`. Without it the card shows its back. */
  face?: Face;
  /** A large rank and one large suit in place of pips, for a card under about 64 px wide. */
  largePrint?: boolean;
  /** What a screen reader says. Without it the card is decoration. */
  label?: string;
  className?: string;
  style?: CSSProperties;
}

const WITH_PIPS = faceLayout(110, false, false);

/** One card. Set its size with the CSS `width`. */
export function SpiderCard({
  face,
  largePrint,
  label,
  className,
  style,
}: SpiderCardProps): ReactNode {
  const isBad = face !== undefined && face !== null && !/^[A2-9TJQK][SHDC]$/.test(face);
  useEffect(() => {
    if (isBad)
      console.error(
        '<SpiderCard>: the prop "face" must be such as "7S" or "TH", so it is ignored.',
      );
  }, [isBad]);

  // Inside a game, as in its guide, the card wears the host's faces too.
  const { renderFace } = useContext(CardLookContext);
  const layout = largePrint ? DEFAULT_LAYOUT : WITH_PIPS;
  const look = useMemo(() => ({ layout, renderFace }), [layout, renderFace]);
  return (
    <span
      className={className ? `spider-single ${className}` : 'spider-single'}
      style={style}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <CardLookContext.Provider value={look}>
        <Card
          face={isBad ? undefined : (face ?? undefined)}
          style={largePrint ? undefined : layoutStyle(layout)}
        />
      </CardLookContext.Provider>
    </span>
  );
}

import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { readCard } from '#core/text/position-lines';
import { drawFace } from '../../art/draw-face';
import { Icon } from '../../chrome/Icon';
import { ICONS } from '../parts/icons';

/** A word that is no face, such as `?`, is a card face down. */
function Card({ face, isCompact }: { face: string; isCompact: boolean }): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => drawFace(card.current!, readCard(face), isCompact ? 'small' : 'full'),
    [face, isCompact],
  );
  return <div ref={card} className="spider-card" data-showing={face === '?' ? '' : undefined} />;
}

interface PileProps {
  /** Such as `? 8S 7S`. With none it is an empty column. */
  faces?: string;
  /** Spread to the right, and not down. */
  isRow?: boolean;
}

export function Pile({ faces, isRow = false }: PileProps): ReactNode {
  return (
    <div className="spider-sample" data-row={isRow ? '' : undefined}>
      {faces?.split(' ').map((face, place) => (
        <Card key={place} face={face} isCompact={!isRow} />
      ))}
    </div>
  );
}

export function Sign({ name }: { name: 'arrow' | 'check' | 'close' }): ReactNode {
  return <Icon path={ICONS[name]} />;
}

/** The game's own cards, on a scrap of its felt. */
export function Picture({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="spider-picture" role="img" aria-label={label}>
      {children}
    </div>
  );
}

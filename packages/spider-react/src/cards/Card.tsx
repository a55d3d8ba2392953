import type { Face } from '@spider-solitaire/core';
import {
  createContext,
  memo,
  useContext,
  type CSSProperties,
  type HTMLAttributes,
  type ReactNode,
} from 'react';
import { DEFAULT_LAYOUT, facePaths, type FaceLayout } from './faces';

export type RenderFace = (face: Face) => ReactNode;

/** How the cards inside are drawn. */
export const CardLookContext = createContext<{ layout: FaceLayout; renderFace?: RenderFace }>({
  layout: DEFAULT_LAYOUT,
});

/** Tells the stylesheet the layout, as shares of the card's width. */
export function layoutStyle({ height, rank }: FaceLayout): CSSProperties {
  return { '--_aspect': height / 100, '--_rank': rank / 100 } as CSSProperties;
}

const rankOf = (face: Face): string => (face[0] === 'T' ? '10' : face[0]!);

const Picture = memo(function Picture({ face }: { face: Face }): ReactNode {
  const { layout, renderFace } = useContext(CardLookContext);
  if (renderFace) {
    // A host's face may hold a SpiderCard, which must not ask the host again.
    return (
      <span className="spider-host-face">
        <CardLookContext.Provider value={{ layout }}>{renderFace(face)}</CardLookContext.Provider>
      </span>
    );
  }
  return (
    <>
      {rankOf(face)}
      <svg className="spider-art" viewBox={`0 0 100 ${layout.height}`} aria-hidden>
        {facePaths(face, layout).map((path, layer) => (
          <path key={layer} d={path} />
        ))}
      </svg>
    </>
  );
});

/** A card as wide as `--_card-w`. With no face it shows its back. */
export function Card({
  face,
  ...attributes
}: { face?: Face } & HTMLAttributes<HTMLElement>): ReactNode {
  const { hasPips } = useContext(CardLookContext).layout;
  return (
    <span
      className="spider-card"
      translate="no"
      data-face={face}
      data-rank={face && rankOf(face)}
      data-suit={face?.[1]}
      data-pips={flag(face && hasPips)}
      {...attributes}
    >
      {face && <Picture face={face} />}
    </span>
  );
}

/** The value of a data attribute that is either there or not. */
export const flag = (isOn: unknown): '' | undefined => (isOn ? '' : undefined);

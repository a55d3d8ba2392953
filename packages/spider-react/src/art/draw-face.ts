import { faceOf, type Identity } from '#core/rules/card';
import { FACE_BOX, faceLayers } from './face-layers';
import { drawLayers } from './path';

/** At most 104 pictures: each face in its two sizes, built when first seen and cloned after that. */
const pictures: Record<string, SVGElement> = {};

/**
 * Gives a `.spider-card` element its face, or with `null` turns it face down and leaves no trace
 * of the face. `compact` is the large-index face, for cards narrower than about 68 px.
 */
export function drawFace(card: HTMLElement, identity: Identity | null, compact: boolean): void {
  card.toggleAttribute('data-large-index', compact && !!identity);
  if (!identity) {
    delete card.dataset.face;
    delete card.dataset.rank;
    card.replaceChildren();
    return;
  }
  const face = faceOf(identity);
  const rank = identity.rank === 10 ? '10' : face.charAt(0);
  const picture = (pictures[face + compact] ??= drawLayers(
    FACE_BOX,
    faceLayers(identity, compact),
  ));
  card.dataset.face = face;
  card.dataset.rank = rank;
  card.replaceChildren(rank, picture.cloneNode(true));
}

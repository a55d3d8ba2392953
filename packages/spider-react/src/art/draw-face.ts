import { faceOf, type Identity } from '#core/rules/card';
import { FACE_BOX, faceLayers } from './face-layers';
import type { FaceSize } from './face-size';
import { drawLayers } from './path';

/** Each face in each size, built when first seen and cloned after that. */
const pictures: Record<string, SVGElement> = {};

/**
 * Gives a `.spider-card` element its face, or with `null` turns it face down and leaves no trace
 * of the face.
 */
export function drawFace(card: HTMLElement, identity: Identity | null, size: FaceSize): void {
  if (identity && size !== 'full') card.dataset.largeIndex = size;
  else delete card.dataset.largeIndex;
  if (!identity) {
    delete card.dataset.face;
    delete card.dataset.rank;
    delete card.dataset.suit;
    card.replaceChildren();
    return;
  }
  const face = faceOf(identity);
  const rank = identity.rank === 10 ? '10' : face.charAt(0);
  const picture = (pictures[face + size] ??= drawLayers(FACE_BOX, faceLayers(identity, size)));
  card.dataset.face = face;
  card.dataset.rank = rank;
  card.dataset.suit = identity.suit;
  card.replaceChildren(rank, picture.cloneNode(true));
}

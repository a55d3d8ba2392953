/** A full face has pips. The two smaller ones give them up for a large index. */
export type FaceSize = 'full' | 'medium' | 'small';

/** The height of the strip that holds the rank and suit, in card widths. */
export const INDEX_STRIP: Readonly<Record<FaceSize, number>> = {
  full: 0.27,
  medium: 0.36,
  small: 0.5,
};

export function faceSizeFor(cardWidth: number): FaceSize {
  return cardWidth < 48 ? 'small' : cardWidth < 64 ? 'medium' : 'full';
}

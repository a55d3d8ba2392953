/** Boxes to put the game in. `fill` takes the whole canvas. */
export const SIZES = {
  fill: undefined,
  'sidebar 280×480': { width: 280, height: 480 },
  'small phone 320×568': { width: 320, height: 568 },
  'phone 390×844': { width: 390, height: 844 },
  'phone on its side 844×390': { width: 844, height: 390 },
  'tablet 768×1024': { width: 768, height: 1024 },
  'laptop 1280×800': { width: 1280, height: 800 },
};

export type Size = keyof typeof SIZES;

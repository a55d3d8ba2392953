/**
 * Scales a path about its origin and then moves it, so that many shapes can share one element.
 * The path must be written in absolute `x y` pairs alone: M, L, Q, C and Z, with no arcs.
 */
export function place(path: string, x: number, y: number, scaleX: number, scaleY = scaleX): string {
  return path.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, atX, atY) => `${(x + atX * scaleX).toFixed(2)} ${(y + atY * scaleY).toFixed(2)}`,
  );
}

/** The path and its reflection in the line x = 0. */
export const mirrored = (path: string): string => path + place(path, 0, 0, -1, 1);

/** The path and a copy turned half-way round the origin, as on a double-headed card. */
export const doubled = (path: string): string => path + place(path, 0, 0, -1);

/** A picture hidden from screen readers, with a path for each layer. The style sheet colours it. */
export function drawLayers(viewBox: string, layers: readonly string[]): SVGElement {
  const create = (name: string) => document.createElementNS('http://www.w3.org/2000/svg', name);
  const svg = create('svg');
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('aria-hidden', 'true');
  for (const layer of layers) svg.appendChild(create('path')).setAttribute('d', layer);
  return svg;
}

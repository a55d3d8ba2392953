import { KING, type Card } from '#core/rules/card';
import { COLUMNS, MAX_DEALS, runLength, RUNS_TO_WIN, type Column } from '#core/rules/table';
import { lanePitch, type Box, type Geometry, type Point } from './geometry';
import { roomyStrip, spaceColumn } from './spacing';

export type Pile = number | 'stock' | 'done';

/** Where a card lies and how it looks. `x` and `y` are the corner of the card before scaling. */
export interface Placement extends Point {
  card: Card;
  pile: Pile;
  index: number;
  scale: number;
  z: number;
  faceUp: boolean;
  /** Wholly under another card. */
  covered: boolean;
  /** For a face-up card in a column: how many cards move with it, or 0 if it is buried. */
  carries?: number;
}

export interface ColumnLayout {
  placements: Placement[];
  isCrowded: boolean;
}

/** Above the veil that the stylesheet draws over the other columns. */
const FANNED_Z = 200;

/** Spreads the face-up cards over as many neighbouring lanes as they need. */
function fanOut(faceUp: readonly Placement[], lane: number, geometry: Geometry): void {
  const { field, cardHeight, lanes } = geometry;
  const strip = roomyStrip(geometry) * 1.2;
  const fit = Math.max(1, Math.floor((field.height - cardHeight) / strip) + 1);
  const width = Math.min(COLUMNS, Math.ceil(faceUp.length / fit));
  const rows = Math.ceil(faceUp.length / width);
  const firstLane = Math.max(0, Math.min(lane - Math.floor((width - 1) / 2), COLUMNS - width));
  const step = Math.min(strip, (field.height - cardHeight) / Math.max(1, rows - 1));
  faceUp.forEach((placement, index) => {
    placement.x = Math.round(lanes[firstLane]! + Math.floor(index / rows) * lanePitch(geometry));
    placement.y = Math.floor(field.y + (index % rows) * step);
    placement.z += FANNED_Z;
  });
}

export function layOutColumn(
  column: Column,
  lane: number,
  geometry: Geometry,
  isFanned: boolean,
): ColumnLayout {
  const { cards, down } = column;
  const { offsets, isCrowded } = spaceColumn(column, geometry);
  const firstMovable = cards.length - runLength(column);
  const placements = cards.map((card, index): Placement => ({
    card,
    pile: lane,
    index,
    x: geometry.lanes[lane]!,
    y: Math.floor(geometry.field.y + offsets[index]!),
    scale: 1,
    z: index + 1,
    faceUp: index >= down,
    covered: false,
    carries: index < down ? undefined : index < firstMovable ? 0 : cards.length - index,
  }));
  if (isFanned) fanOut(placements.slice(down), lane, geometry);
  return { placements, isCrowded };
}

/** The spot of packet number `packet` from the left, in a box that holds `packets` of them. */
function packetSpot(
  box: Box,
  packet: number,
  packets: number,
  { cardWidth, cardHeight }: Geometry,
): Point & { scale: number } {
  const scale = Math.round((box.height / cardHeight) * 1000) / 1000;
  const width = cardWidth * scale;
  const left = box.x + (packet * (box.width - width)) / (packets - 1);
  // A card scales about its centre.
  return {
    x: Math.round(left + (width - cardWidth) / 2),
    y: Math.round(box.y + (box.height - cardHeight) / 2),
    scale,
  };
}

export function stockSpot(dealsBeneath: number, geometry: Geometry): Point & { scale: number } {
  return packetSpot(geometry.stock, MAX_DEALS - 1 - dealsBeneath, MAX_DEALS, geometry);
}

/** One packet for each deal left; the next deal is on top, at the left. */
export function layOutStock(stock: readonly Card[], geometry: Geometry): Placement[] {
  return stock.map((card, index) => ({
    card,
    pile: 'stock',
    index,
    ...stockSpot(Math.floor((stock.length - 1 - index) / COLUMNS), geometry),
    z: stock.length - index,
    faceUp: false,
    covered: index % COLUMNS > 0,
  }));
}

/** One packet for each finished run, its Ace on top. */
export function layOutDone(done: readonly (readonly Card[])[], geometry: Geometry): Placement[] {
  return done.flatMap((run, packet) =>
    run.map((card, depth) => ({
      card,
      pile: 'done' as const,
      index: packet * KING + depth,
      ...packetSpot(geometry.done, packet, RUNS_TO_WIN, geometry),
      z: packet * KING + depth + 1,
      faceUp: true,
      covered: card.rank > 1,
    })),
  );
}

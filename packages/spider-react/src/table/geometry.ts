import { faceSizeFor, type FaceSize } from '../art/face-size';

const CARD_ASPECT = 1.4;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The elements that React draws, and the stylesheet arranges. */
export interface TableElements {
  frame: HTMLElement;
  /** Holds every pile, and so every card. */
  board: HTMLElement;
  field: HTMLElement;
  columns: readonly HTMLElement[];
  /** The outline of a card at the head of each column. */
  slots: readonly HTMLElement[];
  stock: HTMLElement;
  done: HTMLElement;
}

/** Where the stylesheet has put the places, in CSS pixels from the frame's corner. */
export interface Geometry {
  cardWidth: number;
  cardHeight: number;
  faceSize: FaceSize;
  /** The left edge of the cards in each column. */
  lanes: readonly number[];
  field: Box;
  stock: Box;
  done: Box;
}

export function findElements(frame: HTMLElement): TableElements {
  const all = (selector: string): HTMLElement[] => [
    ...frame.querySelectorAll<HTMLElement>(selector),
  ];
  return {
    frame,
    board: all('.spider-board')[0]!,
    field: all('.spider-field')[0]!,
    columns: all('[data-column]'),
    slots: all('.spider-slot'),
    stock: all('[data-stock]')[0]!,
    done: all('[data-done]')[0]!,
  };
}

// Offsets, since they ignore a host's transform, as the cards' own coordinates do.
function boxOf(element: HTMLElement): Box {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
  return { x, y, width, height };
}

export function measure({ field, slots, stock, done }: TableElements): Geometry {
  // A hidden table measures nothing, and the layout divides by this.
  const cardWidth = slots[0]!.offsetWidth || 1;
  return {
    cardWidth,
    cardHeight: cardWidth * CARD_ASPECT,
    faceSize: faceSizeFor(cardWidth),
    lanes: slots.map((slot) => slot.offsetLeft),
    field: boxOf(field),
    stock: boxOf(stock),
    done: boxOf(done),
  };
}

export function lanePitch({ lanes }: Geometry): number {
  return (lanes.at(-1)! - lanes[0]!) / (lanes.length - 1);
}

export interface Point {
  x: number;
  y: number;
}

/** From the viewport to the frame, however the host has scrolled, moved or scaled it. */
export function pointInFrame(frame: HTMLElement, client: Point): Point {
  const rect = frame.getBoundingClientRect();
  return {
    x: (client.x - rect.left) * (frame.offsetWidth / rect.width || 1),
    y: (client.y - rect.top) * (frame.offsetHeight / rect.height || 1),
  };
}

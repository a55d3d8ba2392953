// Turns presses into taps, deals and the start of a drag.
import { hasSameData } from './hooks';
import type { Point } from './layout';
import { listen, windowOf } from './listen';
import type { Selection, SelectionControls } from './selection';

/** A press that strays less than this, in pixels, is a tap however it wobbled. */
const WOBBLE = 10;
export const DOUBLE_TAP_MS = 350;
/** The longest that a browser takes to follow a release with its click. */
const CLICK_DELAY_MS = 700;

/** In pixels: how far a press may miss, and how near a second tap is still the same tap. */
export function slopOf({ pointerType }: PointerEvent): number {
  return pointerType === 'touch' ? 14 : 4;
}

export function distance(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** From the viewport to an element's own pixels, however the host has scrolled or scaled it. */
export function pointIn(element: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    x: (clientX - left) * (element.offsetWidth / width || 1),
    y: (clientY - top) * (element.offsetHeight / height || 1),
  };
}

/** The cards that a press is on, and those that it came close to. */
interface Aim {
  cards: Selection;
  near?: Selection;
}

/** What the event's target says was pressed. */
function targetOf({
  target,
}: Event | Touch): (Aim & { column: HTMLElement; card?: HTMLElement }) | null {
  const column = (target as Element).closest<HTMLElement>('[data-column]');
  if (!column) return null;
  const all = cardsIn(column);
  const card = all.find((card) => card.contains(target as Node));
  const count = card ? all.length - all.indexOf(card) : 0;
  return { column, card, cards: { from: Number(column.dataset.column), count } };
}

export function cardsIn(column: Element): HTMLElement[] {
  return [...column.querySelectorAll<HTMLElement>(':scope > [data-card]')];
}

function isAtCentre(element: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  return Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY) < 1.5;
}

/** Goes by where the cards belong, so one that is still on its way there can be pressed. */
function aimOf(field: HTMLElement, press: PointerEvent, isFanned: boolean): Aim | null {
  const target = targetOf(press);
  // A screen reader presses the centre of the card that it names, even where another covers that.
  if (!target || isFanned || (target.card && isAtCentre(target.card, press))) return target;

  const all = cardsIn(target.column);
  const at = (index: number): Selection => ({ from: target.cards.from, count: all.length - index });
  const last = all.at(-1);
  const { y } = pointIn(field, press);
  const slop = slopOf(press);
  if (!last || y > last.offsetTop + last.offsetHeight + 2 * slop) return { cards: at(all.length) };

  const index = Math.max(0, all.filter(({ offsetTop }) => offsetTop <= y).length - 1);
  const top = all[index]!.offsetTop;
  const bottom = all[index + 1]?.offsetTop;
  // Only the outer quarter of what shows of a card is forgiven, so its middle always means it.
  const edge = Math.min(slop, ((bottom ?? top + last.offsetHeight) - top) / 4);
  if (bottom !== undefined && bottom - y < edge) return { cards: at(index), near: at(index + 1) };
  return { cards: at(index), near: index > 0 && y - top < edge ? at(index - 1) : undefined };
}

function forgiven({ cards, near }: Aim, suits: (cards: Selection) => unknown): Selection {
  return near && !suits(cards) && suits(near) ? near : cards;
}

export interface PointerOptions {
  field: HTMLElement;
  stock: HTMLElement;
  /** Those of the last render. */
  controls(): SelectionControls;
  /** `move` is the event that took the press beyond a wobble. */
  startDrag(cards: Selection, press: PointerEvent, move: PointerEvent): void;
  isDragging(): boolean;
}

/** Returns what stops listening. */
export function listenToPointers(options: PointerOptions): () => void {
  const { field, stock, controls, isDragging } = options;
  /** Each pointer that is down and not yet dragging. */
  const presses = new Map<number, { isOnCard: boolean; forget(): void }>();
  const forgetAll = (): void => presses.forEach(({ forget }) => forget());
  let lastReleaseAt = -Infinity;
  let lastPlayed: PointerEvent | undefined;

  /** The second half of a double tap would move the card that the first uncovered, or deal again. */
  function playOnce(press: PointerEvent, play: () => boolean): void {
    const isSecondHalf =
      lastPlayed &&
      // The first half would have ended a hint, so this one was asked for since.
      !(press.target as Element).closest('[data-hinted]') &&
      press.timeStamp - lastPlayed.timeStamp < DOUBLE_TAP_MS &&
      distance(press, lastPlayed) <= slopOf(press);
    // A test's DOM has no layout, so there every press is at the same spot.
    if ((!isSecondHalf || field.offsetWidth === 0) && play()) lastPlayed = press;
  }

  function follow(
    press: PointerEvent,
    onTap: () => void,
    onStray?: (move: PointerEvent) => void,
  ): void {
    const isOnCard = !!targetOf(press)?.card;
    const own = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId === press.pointerId) handle(event);
    };
    const stop = listen(windowOf(field), {
      pointermove: own((move) => {
        // A host's drawer or carousel would take the move for a swipe.
        move.stopPropagation();
        if (move.pointerType === 'mouse' && move.buttons !== 1) return forget();
        if (distance(move, press) < WOBBLE) return;
        // Two fingers on cards are zooming the page. One that rests on the felt counts for nothing.
        const isPinch = [...presses.values()].filter((each) => each.isOnCard).length > 1;
        if (isOnCard) forgetAll();
        else forget();
        if (!isPinch) onStray?.(move);
      }),
      pointerup: own((release) => {
        forget();
        if (distance(release, press) < WOBBLE) onTap();
      }),
      pointercancel: own(forget),
    });
    function forget(): void {
      stop();
      presses.delete(press.pointerId);
    }
    presses.set(press.pointerId, { isOnCard, forget });
  }

  /** A finger that lands during a drag is a slip, and not a tap. */
  function begin(press: PointerEvent): boolean {
    presses.get(press.pointerId)?.forget();
    if (press.button !== 0 || isDragging() || !controls().game) return false;
    controls().setCursor(null);
    return !(press.target as Element).closest('button');
  }

  function pressColumn(press: PointerEvent): void {
    if (!begin(press)) return;
    const { fanned, columns } = controls();
    const aim = aimOf(field, press, fanned !== null);
    if (fanned !== null && (aim?.cards.from !== fanned || aim.cards.count === 0)) {
      return controls().closeFan();
    }
    if (!aim) return;
    // Another finger may move other cards meanwhile. The press lasts while its own column is unchanged.
    const { from } = aim.cards;
    const isCurrent = (): boolean => hasSameData(controls().columns[from], columns[from]);
    follow(
      press,
      () => isCurrent() && playOnce(press, () => controls().tap(forgiven(aim, controls().moveOf))),
      (move) => {
        // Two taps with a drag between them are no double tap.
        lastPlayed = undefined;
        const cards = forgiven(aim, controls().isMovable);
        if (!isCurrent() || cards.count === 0) return;
        if (controls().isMovable(cards)) options.startDrag(cards, press, move);
        else controls().refuse(cards);
      },
    );
  }

  const deal = (): boolean => controls().play({ type: 'deal' });
  /** A script's, voice control's or a screen reader's, which in Firefox has a `detail` of 1. */
  const hasNoPointer = ({ detail, timeStamp }: MouseEvent): boolean =>
    detail === 0 || timeStamp - lastReleaseAt > CLICK_DELAY_MS;
  const stops = [
    listen(windowOf(field), { pointerup: ({ timeStamp }) => void (lastReleaseAt = timeStamp) }),
    listen(stock, {
      pointerdown: (press) => begin(press) && follow(press, () => playOnce(press, deal)),
      click: (event) => hasNoPointer(event) && deal(),
    }),
    listen(field, {
      pointerdown: pressColumn,
      click(event) {
        const target = hasNoPointer(event) && controls().game && targetOf(event);
        if (target) controls().tap(target.cards);
      },
      touchmove(event) {
        const onCards = [...event.touches].filter((touch) => targetOf(touch)?.card);
        if (onCards.length > 1 || !targetOf(event)?.card) return;
        // `touch-action` stops the scroll, but Chrome still starts a fling, which eats the next tap.
        if (event.cancelable) event.preventDefault();
        event.stopPropagation();
      },
    }),
  ];
  return () => [...stops, forgetAll].forEach((stop) => stop());
}

import type { Move } from '#core/rules/action';
import type { Controller } from '../control/controller';
import type { Pick } from '../control/interface-state';
import { fan, moveAtOneTap, moveOfTap, putBack, refusePick, tap } from '../control/picking';
import { pointInFrame, type Point } from '../table/geometry';
import type { Placement } from '../table/layout';
import type { TableView } from '../table/table-view';
import { cardNear, laneAt } from './aim';
import { cardDrag } from './card-drag';
import type { BeginDrag } from './drag';
import { listen } from './listen';

const DOUBLE_TAP_MS = 320;
/** In pixels: how far a press may miss, and how near a second tap is still the same tap. */
const SLOP = { mouse: 4, finger: 14 };

interface Aim {
  lane: number;
  card?: Placement;
  at: Point;
  slop: number;
}

/** Turns presses into taps and drags. Returns what stops listening. */
export function listenToPointers(
  view: TableView,
  controller: Controller,
  beginDrag: BeginDrag,
): () => void {
  const { frame, field, stock } = view.places;
  const { ui } = controller;
  /** What each pointer that is down, and not dragging, does when it comes up. */
  const releases = new Map<number, (strayed: boolean) => void>();
  const pressedAt = new Map<number, Point>();
  let cancelDrag: (() => void) | null = null;
  let lastMove: (Aim & { time: number }) | undefined;
  let lastDealTime = -Infinity;

  function pickOf({ pile, index }: Placement): Pick {
    return { from: Number(pile), count: view.column(Number(pile)).length - index };
  }

  function aimOf(event: PointerEvent): Aim {
    const at = pointInFrame(frame, { x: event.clientX, y: event.clientY });
    const slop = event.pointerType === 'touch' ? SLOP.finger : SLOP.mouse;
    const hit = view.cardAt(event.target);
    if (typeof hit?.pile === 'number') return { lane: hit.pile, card: hit, at, slop };
    const geometry = view.geometry();
    const lane = laneAt(at.x, geometry);
    return { lane, card: cardNear(view.column(lane), at.y, geometry, slop * 2), at, slop };
  }

  /** The card that was hit, or one just beside it that suits better. */
  function forgiven(
    { lane, card, at, slop }: Aim,
    suits: (card: Placement) => boolean,
  ): Placement | undefined {
    const geometry = view.geometry();
    const isMeasured = geometry.field.height > 0;
    if (!card || suits(card) || !isMeasured || ui.getState().fanned !== null) return card;
    return cardNear(view.column(lane), at.y, geometry, slop, suits) ?? card;
  }

  function tapCard(lane: number, card: Placement | undefined): boolean {
    const { chosen, crowded, fanned } = ui.getState();
    if (chosen && chosen.from !== lane) return tap(controller, { from: lane, count: 0 });
    if (!card) {
      if (chosen) putBack(controller);
      return false;
    }
    // Whoever taps the dead part of a crowded column is trying to read it.
    if (!card.carries && crowded.includes(lane) && fanned === null) fan(controller, lane);
    return tap(controller, pickOf(card));
  }

  /** `plan` is the move that the press foresaw, if nothing has changed since. */
  function tapAt(aim: Aim, time: number, plan: Move | null): void {
    const isEcho =
      lastMove?.lane === aim.lane &&
      time - lastMove.time < DOUBLE_TAP_MS &&
      Math.hypot(aim.at.x - lastMove.at.x, aim.at.y - lastMove.at.y) <= aim.slop;
    if (isEcho && view.geometry().field.height > 0) return;
    const canGo = (card: Placement): boolean => moveOfTap(controller, pickOf(card)) !== null;
    const hasMoved = plan ? !controller.act(plan) : tapCard(aim.lane, forgiven(aim, canGo));
    if (hasMoved) lastMove = { ...aim, time };
  }

  function pressColumn(event: PointerEvent): void {
    const aim = aimOf(event);
    const atPress = ui.getState();
    const { fanned, game } = atPress;
    if (fanned !== null && view.cardAt(event.target, true)?.pile !== fanned)
      return fan(controller, null);

    const card = forgiven(aim, ({ carries }) => Boolean(carries));
    const plan = card?.carries ? moveAtOneTap(controller, pickOf(card)) : null;
    const onTap = (): void => tapAt(aim, event.timeStamp, ui.getState() === atPress ? plan : null);
    if (card?.carries && !cancelDrag) {
      const grab = {
        card,
        pick: pickOf(card),
        at: aim.at,
        onTap,
        onDone: () => (cancelDrag = null),
      };
      cancelDrag = beginDrag(event, cardDrag(view, controller, grab));
      if (cancelDrag && plan) view.expect(plan);
      if (cancelDrag) return;
    }
    // A finger that lands during a drag is a slip, not a tap.
    if (view.isDragging()) return;
    releases.set(event.pointerId, (strayed) => {
      if (ui.getState().game?.table.columns[aim.lane] !== game?.table.columns[aim.lane]) return;
      if (!strayed) onTap();
      else if (card && !card.carries) refusePick(controller, pickOf(card));
    });
  }

  function pressStock({ pointerId, timeStamp }: PointerEvent): void {
    releases.set(pointerId, () => {
      if (timeStamp - lastDealTime < DOUBLE_TAP_MS) return;
      lastDealTime = timeStamp;
      controller.act({ type: 'deal' });
    });
  }

  function onPress(event: PointerEvent): void {
    releases.delete(event.pointerId);
    if (event.button !== 0 || !ui.getState().game) return;
    const target = event.target as Node;
    pressedAt.set(event.pointerId, { x: event.clientX, y: event.clientY });
    ui.set({ cursor: null });
    if (stock.contains(target) && !view.isDragging()) pressStock(event);
    else if (field.contains(target)) pressColumn(event);
  }

  function onRelease({ type, pointerId, clientX, clientY }: PointerEvent): void {
    const release = releases.get(pointerId);
    const from = pressedAt.get(pointerId);
    releases.delete(pointerId);
    pressedAt.delete(pointerId);
    if (type !== 'pointerup' || !from) return;
    release?.(Math.hypot(clientX - from.x, clientY - from.y) > SLOP.finger);
  }

  /** A click with no pointer behind it: a screen reader's, voice control's or a script's. */
  function onClick({ detail, target }: MouseEvent): void {
    if (detail !== 0) return;
    const lane = view.places.columns.findIndex((column) => column.contains(target as Node));
    if (stock.contains(target as Node)) controller.act({ type: 'deal' });
    else if (lane >= 0) tapCard(lane, view.cardAt(target, true));
  }

  const stopListening = listen(frame, {
    pointerdown: onPress,
    pointerup: onRelease,
    pointercancel: onRelease,
    click: onClick,
    // `touch-action` stops the scroll, but Chrome still starts a fling, which eats the next tap.
    touchmove: (event) => cancelDrag && event.cancelable && event.preventDefault(),
  });
  return () => {
    stopListening();
    cancelDrag?.();
  };
}

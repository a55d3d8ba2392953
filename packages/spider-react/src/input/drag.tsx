// dnd-kit enters the project here and nowhere else.
import {
  DndContext,
  PointerSensor,
  useDraggable,
  type PointerSensorProps,
  type SensorDescriptor,
} from '@dnd-kit/core';
import { memo, useEffect, useImperativeHandle, useState, type ReactNode, type Ref } from 'react';
import { useBoundary } from '../component/use-boundary';
import { createPaintQueue, type PaintQueue } from '../table/after-paint';
import type { Point } from '../table/geometry';

export interface DragHandlers {
  /** Once the pointer has gone far enough to be a drag, and on every move after that. */
  move(client: Point): void;
  /** The pointer was released: with no point, if it has not stirred. */
  end(client: Point | null): void;
  cancel(): void;
}

/** Starts to track a press. Returns what cancels it, or null if a press is being tracked already. */
export type BeginDrag = (press: PointerEvent, handlers: DragHandlers) => (() => void) | null;

/** The members of dnd-kit 6.3.1's sensor that its types keep private. The version is pinned. */
interface SensorInside {
  autoScrollEnabled: boolean;
  activated: boolean;
  initialCoordinates: Point;
  documentListeners: { removeAll(): void };
  handleMove(event: PointerEvent): void;
  handleEnd(event: PointerEvent): void;
  handleCancel(): void;
  detach(): void;
}

interface Press {
  handlers: DragHandlers;
  afterPaint: PaintQueue;
  sensor?: SensorInside;
}

const presses = new WeakMap<Event, Press>();
const clientPoint = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });

/**
 * dnd-kit's pointer sensor, with three changes. It follows one pointer, so a second finger does
 * nothing. The context, which renders on all that it hears, hears of no move, and of the end only
 * after the next paint. And it does not swallow the page's clicks for a while after a drag.
 */
class CardSensor extends (PointerSensor as unknown as new (
  props: PointerSensorProps,
) => SensorInside) {
  static activators = PointerSensor.activators;
  /** Null once it has been released. */
  private pointerId: number | null;
  private readonly press: Press;

  constructor(props: PointerSensorProps) {
    const { pointerId, pointerType } = props.event as PointerEvent;
    const activationConstraint = { distance: pointerType === 'mouse' ? 4 : 8 };
    const press = presses.get(props.event)!;
    super({ ...props, options: { activationConstraint }, onMove: () => {} });
    press.sensor = this;
    this.pointerId = pointerId;
    this.press = press;
  }

  override handleMove(event: PointerEvent): void {
    if (event.pointerId !== this.pointerId) return;
    super.handleMove(event);
    if (this.activated) this.press.handlers.move(clientPoint(event));
  }

  override handleEnd(event: PointerEvent): void {
    if (event.pointerId !== this.pointerId) return;
    this.pointerId = null;
    this.documentListeners.removeAll();
    this.press.afterPaint.add(() => super.handleEnd(event));
    const { x, y } = this.initialCoordinates;
    const hasStirred = this.activated || event.clientX !== x || event.clientY !== y;
    this.press.handlers.end(hasStirred ? clientPoint(event) : null);
  }

  override handleCancel(): void {
    if (this.pointerId === null) return;
    super.handleCancel();
    this.press.handlers.cancel();
  }

  override detach(): void {
    super.detach();
    this.documentListeners.removeAll();
  }
}

const SENSORS = [{ sensor: CardSensor, options: {} }] as unknown as SensorDescriptor<object>[];

/** One draggable stands for whichever cards are pressed. */
function Draggable({ begin }: { begin: Ref<BeginDrag> }): ReactNode {
  const { listeners } = useDraggable({ id: 'cards' });
  const onError = useBoundary();
  const [afterPaint] = useState(() => createPaintQueue(onError));
  useEffect(() => afterPaint.flush, [afterPaint]);
  useImperativeHandle<BeginDrag, BeginDrag>(
    begin,
    () => (nativeEvent, handlers) => {
      afterPaint.flush();
      const press: Press = { handlers, afterPaint };
      presses.set(nativeEvent, press);
      listeners?.onPointerDown?.({ nativeEvent });
      const { sensor } = press;
      return sensor ? () => sensor.handleCancel() : null;
    },
    [listeners, afterPaint],
  );
  return null;
}

export const DragEngine = memo(function DragEngine(props: {
  id: string;
  begin: Ref<BeginDrag>;
}): ReactNode {
  // The table has its own status region, so dnd-kit's goes to an element that is never attached.
  const [accessibility] = useState(() => ({
    container: globalThis.document?.createElement('div'),
    restoreFocus: false,
  }));
  return (
    <DndContext id={props.id} sensors={SENSORS} autoScroll={false} accessibility={accessibility}>
      <Draggable begin={props.begin} />
    </DndContext>
  );
});

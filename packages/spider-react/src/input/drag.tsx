// dnd-kit enters the project here and nowhere else.
import {
  DndContext,
  PointerSensor,
  useDraggable,
  type PointerSensorProps,
  type SensorDescriptor,
} from '@dnd-kit/core';
import {
  memo,
  startTransition,
  useImperativeHandle,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { Point } from '../table/geometry';

export interface DragHandlers {
  /** Once the pointer has gone far enough to be a drag, and on every move after that. */
  move(client: Point): void;
  /** The pointer was released, dragged or not. */
  end(client: Point): void;
  cancel(): void;
}

/** Starts to track a press. Returns what cancels it, or null if a press is being tracked already. */
export type BeginDrag = (press: PointerEvent, handlers: DragHandlers) => (() => void) | null;

/** The members of dnd-kit 6.3.1's sensor that its types keep private. The version is pinned. */
interface SensorInside {
  autoScrollEnabled: boolean;
  activated: boolean;
  documentListeners: { removeAll(): void };
  handleMove(event: PointerEvent): void;
  handleEnd(event: PointerEvent): void;
  handleCancel(): void;
  detach(): void;
}

interface Press {
  handlers: DragHandlers;
  sensor?: SensorInside;
}

const presses = new WeakMap<Event, Press>();
const clientPoint = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });

/**
 * dnd-kit's pointer sensor, with three changes. It follows one pointer, so a second finger does
 * nothing. Moves go straight to the cards, since the context would render on each. And it does not
 * swallow the page's clicks for a while after a drag.
 */
class CardSensor extends (PointerSensor as unknown as new (
  props: PointerSensorProps,
) => SensorInside) {
  static activators = PointerSensor.activators;
  private readonly pointerId: number;
  private readonly handlers: DragHandlers;

  constructor(props: PointerSensorProps) {
    const { pointerId, pointerType } = props.event as PointerEvent;
    const activationConstraint = { distance: pointerType === 'mouse' ? 4 : 8 };
    super({ ...props, options: { activationConstraint }, onMove: () => {} });
    const press = presses.get(props.event)!;
    press.sensor = this;
    this.pointerId = pointerId;
    this.handlers = press.handlers;
  }

  override handleMove(event: PointerEvent): void {
    if (event.pointerId !== this.pointerId) return;
    super.handleMove(event);
    if (this.activated) this.handlers.move(clientPoint(event));
  }

  override handleEnd(event: PointerEvent): void {
    if (event.pointerId !== this.pointerId) return;
    // The context's own render can wait until the move has been painted.
    startTransition(() => super.handleEnd(event));
    this.handlers.end(clientPoint(event));
  }

  override handleCancel(): void {
    super.handleCancel();
    this.handlers.cancel();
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
  useImperativeHandle<BeginDrag, BeginDrag>(
    begin,
    () => (nativeEvent, handlers) => {
      const press: Press = { handlers };
      presses.set(nativeEvent, press);
      listeners?.onPointerDown?.({ nativeEvent });
      const { sensor } = press;
      return sensor ? () => sensor.handleCancel() : null;
    },
    [listeners],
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

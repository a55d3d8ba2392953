// dnd-kit enters the project here and nowhere else: a sensor, the dragged run, and the columns as
// drop targets.
import {
  DndContext,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
  type CollisionDetection,
  type SensorInstance,
  type SensorProps,
} from '@dnd-kit/core';
import { COLUMNS } from '@spider-solitaire/core/internal';
import {
  memo,
  useId,
  useImperativeHandle,
  useState,
  type ReactNode,
  type Ref,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import { useClientEffect } from './hooks';
import type { Point } from './layout';
import { consume, listen, windowOf } from './listen';
import { cardsIn, distance, pointIn } from './pointer';
import type { Selection } from './selection';

/** One drag, from the press to the drop. */
interface Grab {
  cards: Selection;
  elements: HTMLElement[];
  /** Where the press was, in the field's own pixels. */
  spot: Point;
  /** From the pointer to the centre of the first card, in the viewport's pixels. */
  toCentre: Point;
  /** The pointer's latest event. */
  pointer: PointerEvent;
  cancel?(): void;
}

interface SensorOptions {
  grab(): Grab | null;
}

/**
 * Follows the one pointer that began the drag. dnd-kit's own pointer sensor ends on any pointer's
 * release, listens where a host can stop the event, and swallows the page's next click.
 */
class CardSensor implements SensorInstance {
  static activators = [{ eventName: 'onPointerMove' as const, handler: () => true }];
  autoScrollEnabled = false;

  constructor({ options, onStart, onMove, onEnd, onCancel }: SensorProps<SensorOptions>) {
    const grab = options.grab()!;
    const view = windowOf(grab.elements[0]!);
    const { innerWidth } = view;
    const coordinates = (): Point => ({ x: grab.pointer.clientX, y: grab.pointer.clientY });
    // Drawn at once, or the cards would trail the pointer by a frame.
    const report = (): void => flushSync(() => onMove(coordinates()));
    const own = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId === grab.pointer.pointerId) handle(event);
    };

    function cancel(): void {
      stopListening();
      onCancel();
    }

    const stops = [
      listen(view, {
        pointermove: own((event) => {
          event.stopPropagation();
          // Another button went down, or the release was lost behind a context menu.
          if (event.pointerType === 'mouse' && event.buttons !== 1) return cancel();
          grab.pointer = event;
          report();
        }),
        pointerup: own((event) => {
          stopListening();
          const hasMoved = distance(event, grab.pointer) > 0;
          grab.pointer = event;
          if (hasMoved) report();
          flushSync(onEnd);
        }),
        pointercancel: own(cancel),
        // A resting thumb that slips would otherwise start to zoom the page.
        touchmove: (event) => event.cancelable && consume(event),
        keydown(event) {
          if (event.key !== 'Escape') return;
          consume(event);
          cancel();
        },
        // A phone's address bar changes only the height.
        resize: () => view.innerWidth !== innerWidth && cancel(),
        scroll: report,
      }),
      // A scroll event does not leave its shadow root.
      listen(grab.elements[0]!.getRootNode(), { scroll: report }),
    ];
    function stopListening(): void {
      grab.cancel = undefined;
      for (const stop of stops) stop();
    }

    grab.cancel = cancel;
    flushSync(() => onStart(coordinates()));
  }
}

/** The column that the card mostly covers, and none over the header or the buttons. */
const columnUnderCard: CollisionDetection = ({
  active,
  droppableContainers,
  pointerCoordinates,
}) => {
  const grab = (active.data.current as SensorOptions).grab();
  if (!grab || !pointerCoordinates) return [];
  const { y } = pointerCoordinates;
  const x = pointerCoordinates.x + grab.toCentre.x;
  const column = droppableContainers.find(({ node }) => {
    // Measured now, since the host's page may have shifted during the drag.
    const { left, right, top, bottom } = node.current!.getBoundingClientRect();
    return x >= left && x < right && y <= bottom && Math.max(y, y + grab.toCentre.y) >= top;
  });
  return column ? [{ id: column.id }] : [];
};

type Field = RefObject<HTMLElement | null>;

const columnIn = (field: Field, column: number): HTMLElement =>
  field.current!.querySelector(`[data-column="${column}"]`)!;

function DropTarget({
  field,
  column,
  disabled,
}: {
  field: Field;
  column: number;
  disabled: boolean;
}): ReactNode {
  const { setNodeRef } = useDroppable({ id: String(column), disabled });
  useClientEffect(() => setNodeRef(columnIn(field, column)), [setNodeRef, field, column]);
  return null;
}

export interface DragHandle {
  start(cards: Selection, press: PointerEvent, move: PointerEvent): void;
  cancel(): void;
  isDragging(): boolean;
}

/** Holds the grab outside React's state, since the sensor writes to it on every move. */
function createHolder(): SensorOptions & { hold(grab: Grab): void } {
  let held: Grab | null = null;
  return { grab: () => held, hold: (grab) => void (held = grab) };
}

interface DraggedRunProps {
  field: Field;
  holder: ReturnType<typeof createHolder>;
  handle: Ref<DragHandle>;
}

/** One draggable stands for whichever cards are grabbed. They stay in their column, and are shifted. */
function DraggedRun({ field, holder, handle }: DraggedRunProps): ReactNode {
  const { listeners, setNodeRef, transform } = useDraggable({ id: 'run', data: holder });

  useImperativeHandle(
    handle,
    () => ({
      start(cards, press, move) {
        const column = columnIn(field, cards.from);
        const elements = cardsIn(column).slice(-cards.count);
        // A card that is still flying is grabbed where it belongs.
        for (const element of elements)
          element.getAnimations?.().forEach((flight) => flight.cancel());
        const { left, top, width, height } = elements[0]!.getBoundingClientRect();
        const toCentre = {
          x: left + width / 2 - press.clientX,
          y: top + height / 2 - press.clientY,
        };
        holder.hold({
          cards,
          elements,
          toCentre,
          spot: pointIn(field.current!, press),
          pointer: move,
        });
        setNodeRef(column);
        listeners?.onPointerMove?.({ nativeEvent: move });
      },
      cancel: () => holder.grab()?.cancel?.(),
      isDragging: () => Boolean(holder.grab()?.cancel),
    }),
    [field, holder, listeners, setNodeRef],
  );

  useClientEffect(() => {
    if (!transform) return;
    // dnd-kit's own transform is in the viewport's pixels, which are wrong in a scaled parent.
    const { elements, spot, pointer } = holder.grab()!;
    const { x, y } = pointIn(field.current!, pointer);
    for (const { style } of elements)
      style.setProperty('translate', `${x - spot.x}px ${y - spot.y}px`);
    return () => elements.forEach(({ style }) => style.removeProperty('translate'));
  }, [transform, field, holder]);

  useClientEffect(() => () => holder.grab()?.cancel?.(), [holder]);
  return null;
}

interface DragProps {
  field: Field;
  handle: Ref<DragHandle>;
  /** The columns that take no drop, because a fan lies over them. */
  covered: readonly number[] | undefined;
  onDrag(cards: Selection | null): void;
  onDrop(cards: Selection, to: number): void;
}

export const Drag = memo(function Drag({
  field,
  handle,
  covered,
  onDrag,
  onDrop,
}: DragProps): ReactNode {
  const [holder] = useState(createHolder);
  const sensors = useSensors(useSensor(CardSensor, holder));
  // The table has its own status region, so dnd-kit's goes to an element that is never attached.
  const [accessibility] = useState(() => ({
    container: globalThis.document?.createElement('div'),
    restoreFocus: false,
  }));
  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      autoScroll={false}
      accessibility={accessibility}
      collisionDetection={columnUnderCard}
      onDragStart={() => onDrag(holder.grab()!.cards)}
      onDragCancel={() => onDrag(null)}
      onDragEnd={({ collisions }) => {
        const { cards } = holder.grab()!;
        const to = Number(collisions?.[0]?.id ?? cards.from);
        onDrag(null);
        if (to !== cards.from) onDrop(cards, to);
      }}
    >
      <DraggedRun field={field} holder={holder} handle={handle} />
      {Array.from({ length: COLUMNS }, (_, column) => (
        <DropTarget
          key={column}
          field={field}
          column={column}
          disabled={!!covered?.includes(column)}
        />
      ))}
    </DndContext>
  );
});

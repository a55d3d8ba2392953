import type { Game } from '#core/rules/game';
import { movesOf } from '#core/rules/moves';
import type { Controller } from '../control/controller';
import type { Pick } from '../control/interface-state';
import { pointInFrame, type Point } from '../table/geometry';
import type { Placement } from '../table/layout';
import type { TableView } from '../table/table-view';
import { dropTarget } from './aim';
import type { DragHandlers } from './drag';

/** A press that strays less than this, in pixels, is a tap however it wobbled. */
const WOBBLE = 12;

interface Grab {
  card: Placement;
  pick: Pick;
  /** Where the press was, in the frame. */
  at: Point;
  onTap(): void;
  onDone(): void;
}

/** One press on cards that can move, from the first move of the pointer to the drop. */
export function cardDrag(view: TableView, controller: Controller, grab: Grab): DragHandlers {
  const { card, pick, at } = grab;
  const { frame } = view.places;
  const game = (): Game => controller.ui.getState().game!;
  // Another finger may move other cards meanwhile. The press lasts while its own column is unchanged.
  const column = game().table.columns[pick.from];
  const isCurrent = (): boolean => game().table.columns[pick.from] === column;
  // A scroll event does not leave its shadow root.
  const roots = [frame.ownerDocument, frame.getRootNode()];
  let pointer: Point | undefined;
  let farthest = 0;

  function offsetOf(client: Point): Point {
    const { x, y } = pointInFrame(frame, client);
    farthest = Math.max(farthest, Math.hypot(x - at.x, y - at.y));
    return { x: x - at.x, y: y - at.y };
  }

  function follow(): void {
    if (pointer && isCurrent()) view.drag(pick, offsetOf(pointer));
  }

  function land(offset: Point): void {
    const geometry = view.geometry();
    const { cardWidth, cardHeight } = geometry;
    const centre = { x: card.x + offset.x + cardWidth / 2, y: card.y + offset.y + cardHeight / 2 };
    const isOverTable =
      Math.abs(centre.x - frame.offsetWidth / 2) < frame.offsetWidth / 2 + cardWidth &&
      Math.abs(centre.y - frame.offsetHeight / 2) < frame.offsetHeight / 2 + cardHeight;
    const legal = movesOf(game(), pick.from, pick.count).map(({ to }) => to);
    const to = dropTarget(pick, centre, legal, geometry);
    if (isOverTable && to !== pick.from) controller.act({ type: 'move', ...pick, to });
  }

  function finish(): void {
    if (pointer) for (const root of roots) root.removeEventListener('scroll', follow, true);
    view.drop();
    grab.onDone();
  }

  return {
    move(client) {
      // The page can scroll under a pointer that is standing still.
      if (!pointer) for (const root of roots) root.addEventListener('scroll', follow, true);
      pointer = client;
      follow();
    },
    end(client) {
      const offset = client && offsetOf(client);
      if (isCurrent()) {
        if (offset && farthest >= WOBBLE) land(offset);
        else grab.onTap();
      }
      finish();
    },
    cancel: finish,
  };
}

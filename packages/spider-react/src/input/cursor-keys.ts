import type { Game } from '#core/rules/game';
import { COLUMNS } from '#core/rules/table';
import type { Controller } from '../control/controller';
import { wholeRun, type Pick } from '../control/interface-state';
import { fan, lift, moveOfTap, putBack, sendToBestPlace, tap } from '../control/picking';

/** Where a key takes the cursor, or undefined if it is not such a key. */
function moved(game: Game, cursor: Pick, { key, code }: KeyboardEvent): Pick | undefined {
  const { from, count } = cursor;
  const { cards, down } = game.table.columns[from]!;
  const column = (lane: number): Pick => wholeRun(game, (lane + COLUMNS) % COLUMNS);
  switch (key) {
    case 'ArrowLeft':
      return column(from - 1);
    case 'ArrowRight':
      return column(from + 1);
    case 'Home':
      return column(0);
    case 'End':
      return column(-1);
    case 'ArrowUp':
      return { from, count: Math.min(count + 1, cards.length - down) };
    case 'ArrowDown':
      return { from, count: count > 1 ? count - 1 : count };
  }
  // The digit row types other signs on French and Vietnamese layouts. 0 is the tenth column.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit ? column(Number(digit) - 1) : undefined;
}

function enter(controller: Controller, cursor: Pick): void {
  const { chosen, hinted } = controller.ui.getState();
  if (chosen && chosen.from !== cursor.from) return void tap(controller, cursor);
  if (cursor.count === 0) return;
  const isHinted = hinted !== null && moveOfTap(controller, cursor) === hinted;
  if (!isHinted && chosen?.count !== cursor.count) return lift(controller, cursor);
  // A second Enter on the lifted cards does what a tap does.
  const to = sendToBestPlace(controller, cursor);
  const { game } = controller.ui.getState();
  controller.ui.set({ chosen: null, ...(to !== null && { cursor: wholeRun(game!, to) }) });
}

/** For keys pressed while the table has focus. */
export function runCursorKey(event: KeyboardEvent, controller: Controller): void {
  const { game, cursor, chosen, fanned } = controller.ui.getState();
  if (!game || event.altKey || event.ctrlKey || event.metaKey) return;
  const at = cursor ?? wholeRun(game, 0);
  const next = moved(game, at, event);

  if (next) {
    controller.ui.set({ cursor: next });
  } else if (event.key === 'Enter') {
    controller.ui.set({ cursor: at });
    if (!event.repeat) enter(controller, at);
  } else if (event.key === 'Escape' && chosen) {
    putBack(controller);
    controller.ui.set({ cursor: chosen });
  } else if (event.key === 'Escape' && fanned !== null) {
    fan(controller, null);
  } else {
    return;
  }
  event.preventDefault();
}

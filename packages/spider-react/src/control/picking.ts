import type { Move } from '#core/rules/action';
import { bestMove, movesOf } from '#core/rules/moves';
import { runName, tableText } from '../messages/table';
import type { Controller } from './controller';
import type { Pick } from './interface-state';
import { immovableWords } from './refusal-words';

/** Spreads a column out so that every card can be read; null closes it. */
export function fan({ ui }: Controller, column: number | null): void {
  const notice =
    column === null ? null : { text: tableText('told.fanned', { column: column + 1 }) };
  ui.set({ fanned: column, notice, chosen: null });
}

/** Fans out each crowded column in turn, then closes. */
export function fanNext(controller: Controller): void {
  const { crowded, fanned } = controller.ui.getState();
  fan(controller, crowded.find((column) => column > (fanned ?? -1)) ?? null);
}

export function refusePick(controller: Controller, pick: Pick): void {
  const { game } = controller.keeper.getState();
  if (game) controller.refuse(immovableWords(game, pick));
}

/** While a hint shows, a tap on any of its cards plays it. Other cards go to their best place. */
export function moveOfTap({ ui }: Controller, pick: Pick): Move | null {
  const { game, hinted } = ui.getState();
  const isHinted =
    hinted?.type === 'move' && hinted.from === pick.from && pick.count <= hinted.count;
  return isHinted ? hinted : game && bestMove(game, pick);
}

/** Returns the column that the cards went to, or null if they stayed. */
export function sendToBestPlace(controller: Controller, pick: Pick): number | null {
  const move = moveOfTap(controller, pick);
  if (move) controller.act(move);
  else refusePick(controller, pick);
  return move ? move.to : null;
}

export function lift(controller: Controller, pick: Pick): void {
  const { game } = controller.keeper.getState();
  const moves = game ? movesOf(game, pick.from, pick.count) : [];
  if (!game || moves.length === 0) return refusePick(controller, pick);
  const head = game.table.columns[pick.from]!.cards.at(-pick.count)!;
  const columns = moves.map(({ to }) => to + 1).sort((a, b) => a - b);
  controller.ui.set({
    chosen: pick,
    notice: null,
    fanned: null,
    narration: tableText('told.lifted', {
      cards: runName(head, pick.count),
      columns: columns.join(', '),
    }),
  });
}

export function putBack({ ui }: Controller): void {
  ui.set({ chosen: null, narration: tableText('told.putBack') });
}

/** The move that `tap` would make of these cards, unless it would lift them or place others. */
export function moveAtOneTap(controller: Controller, pick: Pick): Move | null {
  const { ui, keeper } = controller;
  return ui.getState().chosen || keeper.getState().settings.twoTaps
    ? null
    : moveOfTap(controller, pick);
}

/** A tap on a card, or on an empty column (`count` 0). Returns whether cards moved. */
export function tap(controller: Controller, pick: Pick): boolean {
  const { chosen } = controller.ui.getState();
  if (chosen && chosen.from !== pick.from) {
    const refusal = controller.act({ type: 'move', ...chosen, to: pick.from });
    controller.ui.set({ chosen: null });
    return !refusal;
  }
  if (pick.count === chosen?.count) putBack(controller);
  else if (pick.count === 0) return false;
  else if (controller.keeper.getState().settings.twoTaps) lift(controller, pick);
  else return sendToBestPlace(controller, pick) !== null;
  return false;
}

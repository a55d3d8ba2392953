import type { Game } from '#core/rules/game';
import { movesOf } from '#core/rules/moves';
import type { InterfaceState, Pick } from '../control/interface-state';
import type { TableElements } from './geometry';
import { createMarker, keepAttribute } from './marks';

export type Highlighter = (game: Game, ui: InterfaceState, dragged: Pick | null) => void;

type Marks = (readonly [HTMLElement, string])[];

/** Shows the hint, the lifted cards, where they may go, and the keyboard's place. */
export function createHighlighter(
  places: TableElements,
  cardsOf: (pick: Pick) => HTMLElement[],
): Highlighter {
  const markHinted = createMarker('data-hinted');
  const markLifted = createMarker('data-lifted');
  const markTargets = createMarker('data-target');
  const markCursor = createMarker('data-cursor');
  const all = (pick: Pick, value: string): Marks => cardsOf(pick).map((card) => [card, value]);

  function hintMarks({ hinted }: InterfaceState): Marks {
    if (!hinted) return [];
    if (hinted.type === 'deal') return [[places.stock, 'deal']];
    return [...all(hinted, 'source'), [places.columns[hinted.to]!, 'target']];
  }

  function targetMarks(game: Game, { from, count }: Pick): Marks {
    const suitAtEnd = (column: number): unknown => game.table.columns[column]!.cards.at(-1)?.suit;
    return movesOf(game, from, count).map(({ to }) => [
      places.columns[to]!,
      suitAtEnd(to) === suitAtEnd(from) ? 'same-suit' : 'other',
    ]);
  }

  return (game, ui, dragged) => {
    const lifted = dragged ?? ui.chosen;
    markHinted(dragged ? [] : hintMarks(ui));
    markLifted(lifted ? all(lifted, dragged ? 'dragged' : 'chosen') : []);
    markTargets(lifted ? targetMarks(game, lifted) : []);
    const atCursor = ui.cursor && (cardsOf(ui.cursor)[0] ?? places.slots[ui.cursor.from]!);
    markCursor(atCursor ? [[atCursor, '']] : []);
    keepAttribute(places.field, 'aria-activedescendant', atCursor?.id ?? null);
    places.field.toggleAttribute('data-fanned', ui.fanned !== null);
  };
}

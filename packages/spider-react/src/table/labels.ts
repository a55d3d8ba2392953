import type { Language, Phrase } from '../messages/language';
import { cardName, runName, tableText } from '../messages/table';
import type { TableElements } from './geometry';
import type { Placement } from './layout';
import { keepAttribute } from './marks';

function nameAsButton(element: HTMLElement, name: Phrase | null, language: Language): void {
  keepAttribute(element, 'role', name && 'button');
  keepAttribute(element, 'aria-label', name && name(language));
}

/** Only a face-up card in a column has a name. */
export function labelCard(
  element: HTMLElement,
  { card, carries }: Placement,
  language: Language,
): void {
  const name =
    carries === undefined
      ? null
      : carries > 0
        ? runName(card, carries)
        : tableText('card.buried', { card: cardName(card) });
  nameAsButton(element, name, language);
}

export function labelColumn(
  places: TableElements,
  lane: number,
  placements: readonly Placement[],
  language: Language,
): void {
  const column = lane + 1;
  const up = placements.filter(({ faceUp }) => faceUp).length;
  const empty = up === 0 ? tableText('emptyColumn', { column }) : null;
  const name = empty ?? tableText('column', { column, up, down: placements.length - up });
  keepAttribute(places.columns[lane]!, 'aria-label', name(language));
  nameAsButton(places.slots[lane]!, empty, language);
}

import { consume, listen } from '../board/listen';
import { distance, DOUBLE_TAP_MS, slopOf } from '../board/pointer';

/** Nobody means to press these twice in a moment. Any other button may be pressed as fast as one likes. */
const ONCE_ONLY = /^(deal|next-puzzle|send|export|share-backup)$/;

const controlOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest('button, a, label, summary');

/**
 * Drops the second half of a double click or double tap where it would deal twice, or land on
 * whatever the first half had uncovered: a card under the menu, or the next panel's button.
 */
export function ignoreDoubleClicks(root: HTMLElement): () => void {
  /** The last press that counted. */
  let first: { press: PointerEvent; control: HTMLElement | null; action: string } | undefined;
  let suspect: PointerEvent | undefined;

  return listen(root, {
    pointerdown(press) {
      const control = controlOf(press);
      const action = control?.dataset.action ?? '';
      const isSoonAndNear =
        first &&
        press.timeStamp - first.press.timeStamp < DOUBLE_TAP_MS &&
        distance(press, first.press) <= slopOf(press);
      // With no control, both presses are the table's own affair, or a text field's.
      const isRepeat = control === first?.control && action === first.action;
      suspect = isSoonAndNear && (!isRepeat || ONCE_ONLY.test(action)) ? press : undefined;
      if (!suspect) first = { press, control, action };
      else if (!control) press.stopPropagation();
    },
    click(click) {
      // A mouse counts its own clicks, as the system has it set up. Not every phone does.
      const isSecondHalf = suspect && click.detail > (suspect.pointerType === 'touch' ? 0 : 1);
      if (isSecondHalf) consume(click);
      suspect = undefined;
    },
    keydown(event) {
      const isHeld = event.repeat && event.key === 'Enter';
      if (isHeld && ONCE_ONLY.test(controlOf(event)?.dataset.action ?? '')) event.preventDefault();
    },
  });
}

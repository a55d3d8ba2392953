import { consume, listen } from '../board/listen';
import { distance, DOUBLE_TAP_MS, slopOf } from '../board/pointer';

/** A player may press these as fast as they like. */
const REPEATABLE = /^(undo|redo|hint|step|step-back|speed|sound)$/;

const controlOf = ({ target }: Event): HTMLElement | null =>
  (target as Element).closest('button, a, label');

/**
 * Drops the second half of a double click or double tap. It would deal twice, or land on whatever
 * the first half had uncovered: a card under the menu, or the next panel's button.
 */
export function ignoreDoubleClicks(root: HTMLElement): () => void {
  /** The last press that counted. */
  let first: { press: PointerEvent; control: HTMLElement | null; action?: string } | undefined;
  let suspect: PointerEvent | undefined;

  return listen(root, {
    pointerdown(press) {
      const control = controlOf(press);
      const action = control?.dataset.action;
      const isSoonAndNear =
        first &&
        press.timeStamp - first.press.timeStamp < DOUBLE_TAP_MS &&
        distance(press, first.press) <= slopOf(press);
      const mayRepeat = action === first?.action && REPEATABLE.test(action ?? '');
      // The table looks after two presses of its own, and a text field needs its double click.
      const isSuspect = isSoonAndNear && !mayRepeat && (control || first!.control);
      suspect = isSuspect ? press : undefined;
      if (!isSuspect) first = { press, control, action };
      else if (!control) press.stopPropagation();
    },
    click(click) {
      // A mouse counts its own clicks, as the system has it set up. Not every phone does.
      const isSecondHalf = suspect && click.detail > (suspect.pointerType === 'touch' ? 0 : 1);
      if (isSecondHalf) consume(click);
      suspect = undefined;
    },
  });
}

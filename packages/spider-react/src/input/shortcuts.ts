import type { Controller } from '../control/controller';
import { fanNext } from '../control/picking';

/**
 * The plain letter that a key means. Telex sends `đ` for a second D, or only `Process` while it is
 * composing, and other scripts send their own letters: there the key's place decides.
 */
function letterOf({ key, code }: KeyboardEvent): string {
  const plain = key.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace('đ', 'd');
  return /^[ -~]$/.test(plain) ? plain : (/^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? code);
}

function shortcutOf(event: KeyboardEvent, controller: Controller): (() => unknown) | undefined {
  const letter = letterOf(event);
  const undo = (): unknown => controller.act({ type: 'undo' });
  const redo = (): unknown => controller.act({ type: 'redo' });
  // A held key goes on undoing, but deals once.
  const once = (run: () => unknown) => (): unknown => event.repeat || run();
  const deal = once(() => controller.act({ type: 'deal' }));

  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letter === 'z') return event.shiftKey ? redo : undo;
    return letter === 'y' && event.ctrlKey ? redo : undefined;
  }
  switch (letter) {
    case 'u':
      return undo;
    case 'h':
      return once(controller.hint);
    case 'f':
      return once(() => fanNext(controller));
    case 'd':
      return deal;
    case ' ':
    case 'Space':
      return (event.target as Element).closest('button') ? undefined : deal;
  }
}

/** For keys pressed anywhere inside the game. */
export function runShortcut(event: KeyboardEvent, controller: Controller): void {
  const { dialog, game } = controller.ui.getState();
  const isOn = controller.keeper.getState().settings.shortcuts;
  // Autofill sends key events with no key.
  if (!isOn || dialog || !game || event.defaultPrevented || !event.key) return;
  const run = shortcutOf(event, controller);
  if (!run) return;
  event.preventDefault();
  run();
}

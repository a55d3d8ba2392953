import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useSurroundings } from '../../component/context';
import { focusTable } from '../../table/focus-table';
import { focusedIn, giveFocus } from './focus';

/** Puts the table to sleep. Returns what wakes it and gives it the focus back. */
function coverTable(overlay: HTMLElement): () => void {
  const table = overlay.parentElement!.querySelector<HTMLElement>('.spider-layout')!;
  // A pointer leaves focus on the field, so a focused button was reached by keyboard.
  const opener = focusedIn(table);
  if (opener) giveFocus(overlay);
  table.setAttribute('inert', '');
  return () => {
    table.removeAttribute('inert');
    if (!focusedIn(overlay)) return;
    if (opener?.isConnected) giveFocus(opener);
    if (!focusedIn(table)) focusTable(table);
  };
}

/** Comes before the panel, so that its effect sees the opener before the panel takes focus. */
function Backdrop({ onClose }: { onClose(): void }): ReactNode {
  const backdrop = useRef<HTMLDivElement>(null);
  // The press that skips the celebration opens the win screen, and must not also close it.
  const isPressed = useRef(false);
  useLayoutEffect(() => coverTable(backdrop.current!.parentElement!), []);
  return (
    <div
      ref={backdrop}
      className="spider-backdrop"
      onPointerDown={() => (isPressed.current = true)}
      onClick={({ detail }) => isPressed.current && detail < 2 && onClose()}
    />
  );
}

/** Covers the game's own box and no more: the rest of the host's page stays usable. */
export function Overlay({ children }: { children: ReactNode }): ReactNode {
  const { controller } = useSurroundings();
  const close = (): void => controller.openDialog(null);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    // The game may itself sit in a dialog of the host's, which should stay open.
    event.preventDefault();
    event.stopPropagation();
    close();
  }

  return (
    <div className="spider-overlay" tabIndex={-1} onKeyDown={onKeyDown}>
      <Backdrop onClose={close} />
      {children}
    </div>
  );
}

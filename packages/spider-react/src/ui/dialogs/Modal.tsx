// What every dialog stands in: the cover over the table, and a panel with a title.
import {
  createContext,
  useContext,
  useId,
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { useLatest } from '../../board/hooks';
import { Icon } from '../../board/Icon';
import { focusTable } from '../../board/keyboard';
import { listen, onEscape } from '../../board/listen';
import { dialogText } from '../../messages/dialogs';
import { useWords } from '../../messages/use-words';
import { focusedIn, giveFocus, isFocusElsewhere, reveal } from './focus';
import { ICONS } from './icons';

const CloseContext = createContext(() => {});

/** Puts the table out of reach. Returns what gives it back, with the focus, so that keys play. */
function coverTable(modal: HTMLElement): () => void {
  const frame = modal.parentElement!;
  const table = frame.querySelector<HTMLElement>('.spider-board')!;
  if (!isFocusElsewhere(frame)) giveFocus(modal);
  table.setAttribute('inert', '');
  // Firefox 110 has no `inert`, so Tab could still get there.
  const stop = listen(table, { focusin: () => giveFocus(modal.querySelector('[role="dialog"]')) });
  return () => {
    stop();
    table.removeAttribute('inert');
    if (focusedIn(modal)) focusTable(table);
  };
}

/** Comes before the panel, so that its effect has run by the time that the panel takes focus. */
function Backdrop(): ReactNode {
  const close = useLatest(useContext(CloseContext));
  const backdrop = useRef<HTMLDivElement>(null);
  // The end of the press that opened the dialog can land here too.
  const isPressed = useRef(false);
  useLayoutEffect(() => coverTable(backdrop.current!.parentElement!), []);
  useLayoutEffect(() => {
    const modal = backdrop.current!.parentElement!;
    // While the win plays in, Escape only hurries it, or the player would never see the result.
    return onEscape(modal, () => modal.querySelector('[data-playing]') || close.current());
  }, [close]);
  return (
    <div
      ref={backdrop}
      className="spider-backdrop"
      onPointerDown={() => (isPressed.current = true)}
      onClick={({ detail }) => isPressed.current && detail < 2 && close.current()}
    />
  );
}

/** A held Enter would press whatever the next panel puts under it. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const isButton = (event.target as Element).matches('button');
  if (event.repeat && event.key === 'Enter' && isButton) event.preventDefault();
}

interface ModalProps {
  name: string;
  onClose(): void;
  children: ReactNode;
}

/** Covers the game's own box and no more: the rest of the host's page stays usable. */
export function Modal({ name, onClose, children }: ModalProps): ReactNode {
  return (
    <div className="spider-overlay" data-dialog={name} tabIndex={-1} onKeyDown={ignoreHeldEnter}>
      <CloseContext.Provider value={onClose}>
        <Backdrop />
        {children}
      </CloseContext.Provider>
    </div>
  );
}

/** Takes the focus from the modal, and parks it there again for the next panel to take. */
export function usePanelFocus(panel: RefObject<HTMLElement | null>, startOn?: string): void {
  useLayoutEffect(() => {
    const element = panel.current!;
    const modal = element.parentElement!;
    const start = startOn ? element.querySelector<HTMLElement>(startOn) : null;
    if (focusedIn(modal)) giveFocus(start ?? element);
    if (start) reveal(start);
    return () => {
      if (focusedIn(element)) giveFocus(modal);
    };
  }, [panel, startOn]);
}

interface RoundProps {
  action: 'back' | 'close' | 'remove' | 'review';
  label: string;
  onPress(): void;
}

export function RoundButton({ action, label, onPress }: RoundProps): ReactNode {
  return (
    <button
      type="button"
      className="spider-button spider-round"
      data-action={action}
      aria-label={label}
      onClick={onPress}
    >
      <Icon path={ICONS[action]} />
    </button>
  );
}

export function CloseButton(): ReactNode {
  const words = useWords(dialogText);
  const close = useContext(CloseContext);
  return <RoundButton action="close" label={words('dialog.close')} onPress={close} />;
}

interface PanelProps {
  title: string;
  /**
   * On a phone a sheet rises from the bottom, except that a form hangs from the top, clear of the
   * keyboard. A `card` is small and stays in the middle, and a `screen` takes the whole box.
   */
  shape?: 'sheet' | 'form-sheet' | 'menu-sheet' | 'wide-sheet' | 'card' | 'screen';
  /** Shown under the title, and read out with it. */
  summary?: ReactNode;
  /** Selects what takes focus at first, in place of the panel itself. */
  startOn?: string;
  onBack?(): void;
  children: ReactNode;
}

export function Panel(props: PanelProps): ReactNode {
  const { title, shape = 'sheet', summary, startOn, onBack, children } = props;
  const words = useWords(dialogText);
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  usePanelFocus(panel, startOn);

  return (
    <div
      ref={panel}
      className="spider-dialog"
      role="dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={summary ? `${id}-summary` : undefined}
      data-shape={shape}
      tabIndex={-1}
    >
      <div className="spider-dialog-head" data-page={onBack && ''}>
        {onBack && <RoundButton action="back" label={words('dialog.back')} onPress={onBack} />}
        <div className="spider-dialog-titles">
          <h2 id={`${id}-title`} dir="auto">
            {title}
          </h2>
          {summary && (
            <p id={`${id}-summary`} className="spider-aside" dir="auto">
              {summary}
            </p>
          )}
        </div>
        <CloseButton />
      </div>
      <div className="spider-dialog-body">{children}</div>
    </div>
  );
}

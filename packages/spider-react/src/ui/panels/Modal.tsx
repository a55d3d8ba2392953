// What every dialog stands in: the cover over the table, and a panel with a title.
import {
  createContext,
  Fragment,
  useContext,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { useLatest } from '../../board/hooks';
import { Icon } from '../../board/Icon';
import { focusTable } from '../../board/keyboard';
import { listen, onEscape } from '../../board/listen';
import { NO_INPUT } from '../../board/Root';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import type { OpenPanel } from '../../panels';
import { useSpiderContext } from '../context';
import { closePanels, goBack } from '../navigation';
import { focusedIn, giveFocus, isFocusElsewhere, reveal } from './focus';
import { ICONS } from './icons';

/** A button of a panel: its `data-action`, and which of those with that action it is. */
interface Pressed {
  action: string;
  place: number;
}

/** The button by which the player left the panel that they have now come back to. */
const LeftByContext = createContext<Pressed | undefined>(undefined);

/** Undefined unless the player has come back from another panel. */
export function useLeftBy(): Pressed | undefined {
  return useState(useContext(LeftByContext))[0];
}

const buttonsIn = (panel: Element, action: string): HTMLElement[] => [
  ...panel.querySelectorAll<HTMLElement>(`[data-action="${action}"]`),
];

/** Puts the table out of reach. Returns what gives it back, with the focus, so that keys play. */
function coverTable(modal: HTMLElement, isAskedFor: boolean): () => void {
  const frame = modal.parentElement!;
  const table = [...frame.children].find((child) => child.matches('.spider-board'));
  if (isAskedFor || !isFocusElsewhere(frame)) giveFocus(modal);
  if (!table) return () => {};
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
  const { spider } = useSpiderContext();
  const close = useLatest(() => closePanels(spider));
  const backdrop = useRef<HTMLDivElement>(null);
  // The end of the press that opened the dialog can land here too.
  const isPressed = useRef(false);
  useLayoutEffect(() => {
    const modal = backdrop.current!.parentElement!;
    // A host's own button hands the keyboard to the panel that it opens. A text field keeps it.
    const isAskedFor = !!modal.ownerDocument.activeElement?.matches('button, a');
    return coverTable(modal, isAskedFor && modal.dataset.dialog !== 'won');
  }, []);
  useLayoutEffect(() => {
    const modal = backdrop.current!.parentElement!;
    // Escape first hurries a win that is playing in, or puts a puzzle's cards back.
    const busy = '[data-playing], [data-lifted], [data-fanned]';
    return onEscape(modal, () => modal.querySelector(busy) || close.current());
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
  panel: OpenPanel;
  isPaused: boolean;
  children: ReactNode;
}

/** Covers the game's own box and no more: the rest of the host's page stays usable. */
export function Modal({ panel, isPaused, children }: ModalProps): ReactNode {
  const { locale } = useLanguage();
  const modal = useRef<HTMLDivElement>(null);
  const [leftBy] = useState(() => new WeakMap<OpenPanel, Pressed>());
  useLayoutEffect(() => void modal.current!.toggleAttribute('inert', isPaused), [isPaused]);

  function notePress({ target, currentTarget }: MouseEvent): void {
    const button = (target as Element).closest<HTMLElement>('[data-action]');
    const action = button?.dataset.action;
    if (action)
      leftBy.set(panel, { action, place: buttonsIn(currentTarget, action).indexOf(button) });
  }

  return (
    <div
      ref={modal}
      className="spider-overlay"
      lang={locale}
      data-dialog={panel.name}
      tabIndex={-1}
      onKeyDown={ignoreHeldEnter}
      onClickCapture={notePress}
      {...(isPaused && NO_INPUT)}
    >
      <Backdrop />
      <LeftByContext.Provider value={leftBy.get(panel)}>
        <Fragment key={JSON.stringify(panel)}>{children}</Fragment>
      </LeftByContext.Provider>
    </div>
  );
}

/** Takes the focus from the modal, and parks it there again for the next panel to take. */
export function usePanelFocus(panel: RefObject<HTMLElement | null>, startOn?: string): void {
  const leftBy = useLeftBy();
  useLayoutEffect(() => {
    const element = panel.current!;
    const modal = element.parentElement!;
    // If that button has gone with its game, the next takes its place.
    const cameFrom =
      leftBy &&
      buttonsIn(element, leftBy.action)
        .slice(0, leftBy.place + 1)
        .at(-1);
    const start = cameFrom ?? (startOn ? element.querySelector<HTMLElement>(startOn) : null);
    if (focusedIn(modal)) giveFocus(start ?? element);
    if (start) reveal(start);
    return () => {
      if (focusedIn(element)) giveFocus(modal);
    };
  }, [panel, startOn, leftBy]);
}

interface RoundProps {
  action: 'back' | 'close' | 'remove' | 'review' | 'share';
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
  const words = useWords(panelText);
  const { spider } = useSpiderContext();
  return (
    <RoundButton action="close" label={words('dialog.close')} onPress={() => closePanels(spider)} />
  );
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
  children: ReactNode;
}

export function Panel(props: PanelProps): ReactNode {
  const { title, shape = 'sheet', summary, startOn, children } = props;
  const { spider } = useSpiderContext();
  const hasBack = spider.panels.length > 1 && shape !== 'card';
  const words = useWords(panelText);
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
      <div className="spider-dialog-head" data-page={hasBack ? '' : undefined}>
        {hasBack && (
          <RoundButton action="back" label={words('dialog.back')} onPress={() => goBack(spider)} />
        )}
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

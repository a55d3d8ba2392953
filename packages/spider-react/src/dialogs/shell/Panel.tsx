import {
  useId,
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { Icon } from '../../chrome/Icon';
import { useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { ICONS } from '../parts/icons';
import { focusedIn, giveFocus, reveal } from './focus';

interface PanelProps {
  title: string;
  /**
   * On a phone a sheet rises from the bottom, except that a form hangs from the top, clear of the
   * keyboard. A `card` is small and stays in the middle.
   */
  shape?: 'sheet' | 'form-sheet' | 'menu-sheet' | 'wide-sheet' | 'card';
  /** Shown under the title, and read out with it. */
  summary?: ReactNode;
  emblem?: ReactNode;
  /** A button beside the one that closes. */
  tool?: ReactNode;
  /** Selects what takes focus at first, in place of the panel itself. */
  startOn?: string;
  onBack?(): void;
  children: ReactNode;
}

/** Returns what parks the focus on the overlay, for the next panel to take. */
function takeFocus(panel: HTMLElement, startOn: string | undefined): () => void {
  const overlay = panel.parentElement!;
  const start = startOn ? panel.querySelector<HTMLElement>(startOn) : null;
  if (focusedIn(overlay)) giveFocus(start ?? panel);
  if (start) reveal(start);
  return () => {
    if (focusedIn(panel)) giveFocus(overlay);
  };
}

/** A held Enter would press whatever the next panel puts under it. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const isButton = (event.target as Element).matches('button');
  if (event.repeat && event.key === 'Enter' && isButton) event.preventDefault();
}

export function Panel(props: PanelProps): ReactNode {
  const { title, shape = 'sheet', summary, emblem, tool, startOn, onBack, children } = props;
  const { controller } = useSurroundings();
  const words = useWords(dialogText);
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const wasClicked = useRef(false);
  const wasPressed = useRef(false);
  useLayoutEffect(() => takeFocus(panel.current!, startOn), [startOn]);

  /** The end of the double click or of the touch that opened this panel was not aimed at it. */
  function ignoreEcho(event: MouseEvent): void {
    const isTouch = (event.nativeEvent as PointerEvent).pointerType === 'touch';
    if ((event.detail > 1 && !wasClicked.current) || (isTouch && !wasPressed.current)) {
      event.preventDefault();
      event.stopPropagation();
    }
    wasClicked.current = true;
  }

  return (
    <div
      ref={panel}
      className="spider-dialog"
      role="dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={summary ? `${id}-summary` : undefined}
      data-shape={shape}
      tabIndex={-1}
      onPointerDown={() => (wasPressed.current = true)}
      onClickCapture={ignoreEcho}
      onKeyDown={ignoreHeldEnter}
    >
      <div className="spider-dialog-head">
        {onBack && (
          <button
            type="button"
            className="spider-button spider-round"
            data-action="back"
            aria-label={words('dialog.back')}
            onClick={onBack}
          >
            <Icon path={ICONS.back} />
          </button>
        )}
        <div className="spider-dialog-titles">
          {emblem}
          <h2 id={`${id}-title`} dir="auto">
            {title}
          </h2>
          {summary && (
            <p id={`${id}-summary`} className="spider-aside" dir="auto">
              {summary}
            </p>
          )}
        </div>
        {tool}
        <button
          type="button"
          className="spider-button spider-round"
          data-action="close"
          aria-label={words('dialog.close')}
          onClick={() => controller.openDialog(null)}
        >
          <Icon path={ICONS.close} />
        </button>
      </div>
      <div className="spider-dialog-body">{children}</div>
    </div>
  );
}

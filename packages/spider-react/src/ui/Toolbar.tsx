// The buttons under the table, and the keys that stand for them.
import { status, view, whyNot, type Game } from '@spider-solitaire/core';
import { usefulMove } from '@spider-solitaire/core/internal';
import {
  useEffect,
  useMemo,
  useRef,
  type ButtonHTMLAttributes,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { Icon } from '../board/Icon';
import { letterOf } from '../board/keyboard';
import { windowOf } from '../board/listen';
import { flag } from '../cards/Card';
import type { Spider } from '../hook/spider';
import { tableText } from '../messages/table';
import { useWords } from '../messages/use-words';

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z';
const ICONS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  soundOn: `${SPEAKER}M15.5 9.5q2 2.5 0 5M18 6.5q4.5 5.5 0 11`,
  soundOff: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4',
  hint: 'M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z',
  deal: 'M11 7h7q2 0 2 2v10q0 2-2 2h-7q-2 0-2-2V9q0-2 2-2zM5.5 17Q4 17 4 15V5q0-2 2-2h7q1.5 0 2 1',
};

const HOLD_MS = 450;
const REPEAT_MS = 160;

interface ToolProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  action: string | undefined;
  icon: keyof typeof ICONS;
  label: 'menu' | 'sound' | 'undo' | 'menu.redo' | 'hint' | 'deal';
  /** It looks disabled, but a press still says why nothing happens. */
  isIdle?: boolean;
  isMain?: boolean;
}

function Tool({ action, icon, label, isIdle, isMain, ...attributes }: ToolProps): ReactNode {
  const words = useWords(tableText);
  return (
    <button
      type="button"
      className="spider-button spider-tool"
      data-action={action}
      data-idle={flag(isIdle)}
      data-main={flag(isMain)}
      {...attributes}
    >
      <Icon path={ICONS[icon]} />
      <span>{words(label)}</span>
    </button>
  );
}

/** The handlers of a button that plays once for a click, and again and again while it is held. */
function useHoldToRepeat(
  { getGame, dispatch, boardProps }: Spider,
  type: 'undo' | 'redo',
): ButtonHTMLAttributes<HTMLButtonElement> {
  const hold = useRef<{ stop(): void; hasRepeated: boolean }>(null);
  const stop = (): void => hold.current?.stop();
  useEffect(() => () => hold.current?.stop(), [boardProps.paused]);

  function onPointerDown({ button, currentTarget }: PointerEvent): void {
    stop();
    if (button !== 0) return;
    const timers = windowOf(currentTarget);
    let timer = timers.setTimeout(repeat, HOLD_MS);
    const held = { stop: () => timers.clearTimeout(timer), hasRepeated: false };
    hold.current = held;
    function repeat(): void {
      const game = getGame();
      if (!game || whyNot(game, { type })) return;
      held.hasRepeated = true;
      timer = timers.setTimeout(repeat, REPEAT_MS);
      dispatch({ type });
    }
  }

  return {
    onPointerDown,
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    // A long touch would otherwise open the browser's own menu.
    onContextMenu: (event) => event.preventDefault(),
    onClick({ detail }) {
      if (detail === 0 || !hold.current?.hasRepeated) dispatch({ type });
    },
  };
}

const isBlocked = (game: Game | null, type: 'undo' | 'redo' | 'deal'): boolean =>
  !game || !!whyNot(game, { type });

function askForHint({ boardProps, nextHint }: Spider): void {
  boardProps.onMessage(null);
  void nextHint();
}

export function Toolbar({ spider }: { spider: Spider }): ReactNode {
  const { game, shownHint, features } = spider;
  const hasSound = spider.settings.sound;
  const isOver = !game || status(game) === 'won';
  const [cannotUndo, cannotRedo] = [isBlocked(game, 'undo'), isBlocked(game, 'redo')];
  const hasNoStock = !game || view(game).dealsLeft === 0;
  const isOutOfMoves = useMemo(() => !isBlocked(game, 'deal') && !usefulMove(game!), [game]);
  const isTimeToDeal = shownHint ? shownHint.action?.type === 'deal' : isOutOfMoves;
  const undo = useHoldToRepeat(spider, 'undo');
  const redo = useHoldToRepeat(spider, 'redo');

  return (
    <div className="spider-toolbar" data-complete={flag(features.undo && features.hint)}>
      <Tool
        action="menu"
        icon="menu"
        label="menu"
        aria-haspopup="dialog"
        onClick={() => spider.open('menu')}
      />
      <Tool
        action="sound"
        icon={hasSound ? 'soundOn' : 'soundOff'}
        label="sound"
        aria-pressed={hasSound}
        onClick={() => spider.changeSettings({ sound: !hasSound })}
      />
      {features.undo && (
        <Tool action="undo" icon="undo" label="undo" isIdle={cannotUndo} {...undo} />
      )}
      {features.undo && (
        <Tool action="redo" icon="redo" label="menu.redo" isIdle={cannotRedo} {...redo} />
      )}
      {features.hint && (
        <Tool
          action="hint"
          icon="hint"
          label="hint"
          isIdle={isOver}
          onClick={() => askForHint(spider)}
        />
      )}
      <Tool
        action="deal"
        icon="deal"
        label="deal"
        isIdle={hasNoStock}
        isMain={isTimeToDeal}
        onClick={() => spider.dispatch({ type: 'deal' })}
      />
    </div>
  );
}

/** The board has the keys that deal and fan. A held key goes on undoing, but asks for one hint. */
export function runToolShortcut(event: KeyboardEvent, spider: Spider): void {
  const { features } = spider;
  const { altKey, ctrlKey, metaKey, shiftKey, repeat, defaultPrevented } = event;
  const keys = (ctrlKey || metaKey ? 'mod+' : '') + letterOf(event);
  const isRedo = (keys === 'mod+z' && shiftKey) || (keys === 'mod+y' && ctrlKey);
  if (altKey || defaultPrevented) return;
  if (features.undo && (isRedo || keys === 'mod+z' || keys === 'u')) {
    event.preventDefault();
    spider.dispatch({ type: isRedo ? 'redo' : 'undo' });
  } else if (features.hint && keys === 'h') {
    event.preventDefault();
    if (!repeat) askForHint(spider);
  }
}

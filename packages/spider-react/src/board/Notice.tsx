// The one status region, and the notice that shows under the columns.
import type { Game } from '@spider-solitaire/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flag } from '../cards/Card';
import { onScreen, type Phrase } from '../messages/language';
import { tableText } from '../messages/table';
import { useLanguage } from '../messages/use-words';
import { useClientEffect } from './hooks';
import { Icon } from './Icon';
import { focusTable } from './keyboard';
import type { BoardMessage, NoticeContent } from './selection';
import { narrate } from './words';

const FADES_AFTER_MS = 4500;

/** The last message about this position. One that can be seen goes after a few seconds. */
export function useMessage(
  game: Game | null,
): [BoardMessage | null, (message: BoardMessage | null, about?: Game | null) => void] {
  const [last, setLast] = useState<(BoardMessage & { game: Game | null }) | null>(null);
  useEffect(() => {
    if (!last || last.kind === 'spoken' || last.onClose) return;
    const timer = setTimeout(() => setLast(null), FADES_AFTER_MS);
    return () => clearTimeout(timer);
  }, [last]);
  return [
    last?.game === game ? last : null,
    (message, about = game) => setLast(message && { ...message, game: about }),
  ];
}

function Narration({
  game,
  message,
}: {
  game: Game | null;
  message: BoardMessage | null;
}): ReactNode {
  const language = useLanguage();
  const [told, setTold] = useState({ game, message, count: 0, text: null as Phrase | null });
  if (told.game !== game || told.message !== message) {
    const spoken = message?.kind === 'spoken' ? message.text : null;
    const change = told.game && game && told.game !== game ? narrate(told.game, game) : null;
    setTold({ game, message, count: told.count + 1, text: change ?? spoken });
  }
  // A new element each time, or the same words twice running would be read once.
  return (
    <span className="spider-unseen">
      <span key={told.count}>{told.text?.(language)}</span>
    </span>
  );
}

function Buttons({ buttons = [], onClose }: NoticeContent): ReactNode {
  const language = useLanguage();
  const row = useRef<HTMLDivElement>(null);
  // Focus goes back to the table when its button goes, or the keys would stop working.
  useClientEffect(() => {
    const element = row.current!;
    return () => {
      if (element.matches(':focus-within')) focusTable(element);
    };
  }, []);
  return (
    <div ref={row} className="spider-notice-buttons">
      {buttons.map(({ action, label, icon, isMain, isIdle, run }, place) => (
        <button
          key={place}
          type="button"
          className="spider-button"
          data-action={action}
          data-main={flag(isMain)}
          data-idle={flag(isIdle)}
          aria-label={icon && label(language)}
          onClick={run}
        >
          {icon ? <Icon path={icon} /> : label(language)}
        </button>
      ))}
      {onClose && (
        <button
          type="button"
          className="spider-button spider-notice-close"
          data-action="dismiss"
          aria-label={tableText('dismiss')(language)}
          onClick={onClose}
        >
          <Icon path="M7 7l10 10M17 7L7 17" />
        </button>
      )}
    </div>
  );
}

interface NoticeProps {
  game: Game | null;
  message: BoardMessage | null;
  /** By default the message, if that is to be seen. */
  notice?: NoticeContent | null;
}

/**
 * A notice lies over the felt at the foot of the columns, so no card moves for it. If cards reach
 * that far it steps aside, over the figures, and stays there so that its buttons keep their place.
 */
export function keepNoticesOffCards(board: Element): void {
  for (const notice of board.querySelectorAll<HTMLElement>('.spider-notice')) {
    const holder = notice.parentElement!;
    if (holder.hasAttribute('data-aside')) continue;
    const field = board.querySelector<HTMLElement>('.spider-field')!;
    const top = field.offsetHeight - holder.offsetHeight;
    const cards = field.querySelectorAll<HTMLElement>('.spider-column > *, .spider-fan');
    const hidesCard = [...cards].some((card) => card.offsetTop + card.offsetHeight > top);
    holder.toggleAttribute('data-aside', hidesCard);
  }
}

export function Notice(props: NoticeProps): ReactNode {
  const { game, message, notice = message?.kind === 'spoken' ? null : message } = props;
  const language = useLanguage();
  const holder = useRef<HTMLDivElement>(null);
  useClientEffect(() => {
    if (notice) keepNoticesOffCards(holder.current!.closest('.spider-board')!);
    else holder.current!.removeAttribute('data-aside');
  });
  const spoken = notice?.text(language);
  const shown = notice ? onScreen(notice.text, language) : undefined;
  return (
    <div ref={holder} className="spider-notices">
      <div
        className={notice ? 'spider-notice' : undefined}
        data-buttons={notice?.buttons?.length}
        data-steady={flag(notice?.isSteady)}
      >
        {shown !== spoken && (
          <span className="spider-notice-text" dir="auto" aria-hidden>
            {shown}
          </span>
        )}
        <div
          className={shown === spoken ? 'spider-notice-text' : 'spider-unseen'}
          role="status"
          aria-live="polite"
          aria-atomic="false"
        >
          <Narration game={game} message={message} />
          {notice && <span dir="auto">{spoken}</span>}
        </div>
        {(notice?.buttons || notice?.onClose) && (
          <Buttons key={notice.buttons?.length} {...notice} />
        )}
      </div>
    </div>
  );
}

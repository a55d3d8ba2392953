import {
  SpiderSolitaire,
  type SpiderEvent,
  type SpiderSolitaireHandle,
} from '@spider-solitaire/react';
import { newGame, view } from '@spider-solitaire/react/core';
import { useLayoutEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { HEAD } from '../page/head.ts';
import { STORAGE_KEY } from '../page/storage.ts';
import { keepFocus } from './keep-focus.ts';
import { dealUrl, type Deal } from './link.ts';
import { matchThemeColor } from './theme-color.ts';
import { sharedStart, shareUrl, useSharedGame } from './use-shared-game.ts';

interface GameProps {
  /** The deal that the address names. */
  linked?: Deal;
  /** The player has done something, so what the page said about the address is stale. */
  onMoveOn?(): void;
}

export function Game({ linked, onMoveOn }: GameProps): ReactNode {
  const spider = useRef<SpiderSolitaireHandle>(null);
  const { screen, language, hasChosenLanguage } = useSyncExternalStore(
    page.subscribe,
    page.getState,
  );
  const [linkedGame] = useState(() => sharedStart() ?? (linked && newGame(linked)));
  const followSharedGame = useSharedGame((text) => spider.current!.openLink(text));
  const hasOpened = useRef(false);

  useLayoutEffect(() => (screen === 'game' ? keepFocus(spider.current!) : undefined), [screen]);
  useLayoutEffect(() => (screen === 'game' ? matchThemeColor('.table') : undefined), [screen]);
  useLayoutEffect(() => (page.takeDailyWish() ? spider.current!.showDaily() : undefined), [screen]);

  function onEvent(event: SpiderEvent): void {
    const { type, game } = event;
    followSharedGame(event);
    if (hasOpened.current && type !== 'save-failed') onMoveOn?.();
    hasOpened.current = true;

    // The deal stays in the address only while it is being played, so that a reload never drags
    // the player back to it.
    const { suits, deal } = view(game);
    const isLinkedGame = suits === linked?.suits && deal === linked.deal;
    const isOpening = type === 'start' || type === 'resume';
    if (type === 'win' || (isOpening && !isLinkedGame)) {
      page.changeAddress({ suits: null, deal: null });
    }
  }

  function onDialogChange(isOpen: boolean): void {
    page.followDialog(isOpen ? () => spider.current?.closeDialog() : undefined);
    if (isOpen) onMoveOn?.();
  }

  return (
    <>
      <h1 className="unseen">{HEAD[language].name}</h1>
      <SpiderSolitaire
        ref={spider}
        className="table"
        storageKey={STORAGE_KEY}
        defaultGame={linkedGame}
        defaultSettings={{ keepsLanguage: hasChosenLanguage }}
        locale={language}
        prompts
        dealUrl={dealUrl}
        shareUrl={shareUrl}
        homeUrl="#welcome"
        onLocaleChange={page.chooseLanguage}
        onEvent={onEvent}
        onDialogChange={onDialogChange}
      />
    </>
  );
}

import type { SpiderEvent } from '@spider-solitaire/react';
import { formatPosition, gameAt, parseLink, type Game } from '@spider-solitaire/react/core';
import { useEffect, useEffectEvent, useState } from 'react';

/** It names no language, so that a friend gets their own. */
export function shareUrl(text: string): string {
  return new URL(`${location.pathname}#${text}`, location.href).href;
}

/** The cards that the link in the address leads to. */
export function sharedStart(): Game | undefined {
  const link = parseLink(page.sharedLink());
  return link.ok ? link.value.start : undefined;
}

/**
 * Opens the link in the address, and each one that comes later. It stays there while its game is
 * played, since a chat app's "Open in browser" passes on only the address. Returns what to call with
 * the game's events.
 */
export function useSharedGame(openLink: (text: string) => void): (event: SpiderEvent) => void {
  // Not read from the address, which the game's first event may have cleared by now.
  const [firstLink] = useState(page.sharedLink);
  const open = useEffectEvent((text: string) => {
    if (!text) return;
    openLink(text);
    if (!sharedStart()) page.dropSharedLink();
  });
  useEffect(() => {
    function onHistoryMove({ state }: PopStateEvent): void {
      // A step with no state is a new one, and not Back or Forward.
      if (!state && location.hash === page.sharedLink()) open(location.hash);
    }
    open(firstLink);
    addEventListener('popstate', onHistoryMove);
    return () => removeEventListener('popstate', onHistoryMove);
  }, [firstLink]);

  return ({ type, game }) => {
    if (type === 'win') return page.dropSharedLink();
    const start = (type === 'start' || type === 'resume') && sharedStart();
    if (start && formatPosition(start) !== formatPosition(gameAt(game, 0))) page.dropSharedLink();
  };
}

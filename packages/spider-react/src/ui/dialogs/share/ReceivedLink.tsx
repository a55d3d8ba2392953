import { parseLink } from '@spider-solitaire/core';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useLatest } from '../../../board/hooks';
import { takeOnChallenge } from '../../../session/challenge';
import { useSpiderContext } from '../../context';
import { useOpenGame } from '../games';
import { BrokenLink } from './BrokenLink';

/** A sound link shows nothing here: it closes this dialog at once, and goes to its game. */
export function ReceivedLink({ text }: { text: string }): ReactNode {
  const { session, commands } = useSpiderContext();
  const openGame = useLatest(useOpenGame());
  const link = useMemo(() => parseLink(text), [text]);
  useLayoutEffect(() => {
    if (!link.ok) return;
    const { start, win } = link.value;
    if (!win) return openGame.current(start);
    commands.openDialog(null);
    takeOnChallenge(session, { ...link.value, win }, () =>
      commands.openDialog({ name: 'challenge' }),
    );
  }, [link, openGame, session, commands]);
  return !link.ok && <BrokenLink cause={link.error.code} />;
}

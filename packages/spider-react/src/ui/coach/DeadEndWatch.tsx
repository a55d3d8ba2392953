// Says that a game is lost as soon as the hint's own search proves it. That needs an empty stock.
import type { Game } from '@spider-solitaire/core';
import { changeBetween } from '@spider-solitaire/core/internal';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { holdEngine, search } from '../../engine/engine';
import { adviceText } from '../../messages/advice';
import { useSpiderContext } from '../context';
import { waysOut, type TableNotice } from '../notices';

/** Nobody needs the answer for a position that they are only passing through. */
const WAIT_MS = 400;

interface Lost {
  game: Game;
  isProved: boolean;
  isClosed?: boolean;
}

/**
 * Whatever follows a dead end is one too. After an undo the notice waits for the search, or its
 * buttons would vanish and come back under a finger that is pressing Undo again.
 */
function lostAfter(lost: Lost, game: Game): Lost | undefined {
  const { type } = changeBetween(lost.game, game);
  if (type === 'step') return { ...lost, game };
  return type === 'undo' ? { ...lost, game, isProved: false } : undefined;
}

interface DeadEndWatchProps {
  game: Game;
  onNotice(notice: TableNotice | undefined): void;
}

export function DeadEndWatch({ game, onNotice }: DeadEndWatchProps): ReactNode {
  const context = useSpiderContext();
  const [lost, setLost] = useState<Lost>();
  if (lost && lost.game !== game) setLost(lostAfter(lost, game));
  const isProved = !!lost?.isProved;
  const isLost = !!lost;
  const isShown = isLost && !lost.isClosed;

  useEffect(holdEngine, []);
  useEffect(() => {
    if (isProved) return;
    const wanted = new AbortController();
    async function look(): Promise<void> {
      // Nobody asked, so a search that fails says nothing.
      const isDeadEnd = await search({ kind: 'dead-end', game }, wanted.signal).catch(() => false);
      if (wanted.signal.aborted) return;
      setLost((was) => (isDeadEnd ? { ...was, game, isProved: true } : undefined));
    }
    const timer = setTimeout(look, isLost ? 0 : WAIT_MS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [game, isLost, isProved]);

  useLayoutEffect(() => {
    if (!isShown) return;
    onNotice({
      text: adviceText('hint.dead-end'),
      buttons: waysOut(context, game),
      onClose: () => setLost((was) => was && { ...was, isClosed: true }),
    });
    return () => onNotice(undefined);
  }, [context, game, isShown, onNotice]);

  return null;
}

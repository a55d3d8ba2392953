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

interface DeadEndWatchProps {
  game: Game;
  onNotice(notice: TableNotice | undefined): void;
}

export function DeadEndWatch({ game, onNotice }: DeadEndWatchProps): ReactNode {
  const context = useSpiderContext();
  const [lost, setLost] = useState<{ game: Game; isClosed?: boolean }>();
  // Whatever follows a dead end is one too, so the notice stays as it is.
  if (lost && lost.game !== game) {
    setLost(changeBetween(lost.game, game).type === 'step' ? { ...lost, game } : undefined);
  }
  const isLost = !!lost;
  const isShown = isLost && !lost.isClosed;

  useEffect(holdEngine, []);
  useEffect(() => {
    if (isLost) return;
    const wanted = new AbortController();
    const timer = setTimeout(() => {
      // Nobody asked, so a search that fails says nothing.
      search({ kind: 'dead-end', game }, wanted.signal).then(
        (isDeadEnd) => isDeadEnd && !wanted.signal.aborted && setLost({ game }),
        () => {},
      );
    }, WAIT_MS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [game, isLost]);

  useLayoutEffect(() => {
    if (!isShown) return;
    onNotice({
      text: adviceText('hint.dead-end'),
      buttons: waysOut(context, game),
      onClose: () => setLost({ game, isClosed: true }),
    });
    return () => onNotice(undefined);
  }, [context, game, isShown, onNotice]);

  return null;
}

// Reads a game and loads the review's code, and says so if either fails.
import type { Game } from '@spider-solitaire/core';
import { useEffect, useState, type ReactNode } from 'react';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { useWords } from '../../messages/use-words';
import { readGame } from '../../session/my-games';
import { useSpiderContext } from '../context';
import { useOnDemand } from '../use-on-demand';
import { Button } from './controls';
import { Feedback } from './Feedback';
import { Panel } from './Modal';

const loadReview = () => import('../review/Review');

interface ReviewPanelProps {
  /** A game of the list. By default it is the one on the table. */
  listedId?: string;
  onBack?(): void;
}

export function ReviewPanel({ listedId, onBack }: ReviewPanelProps): ReactNode {
  const { session } = useSpiderContext();
  const tableWords = useWords(tableText);
  const { loaded, retry } = useOnDemand(loadReview, true);
  const [id] = useState(listedId ?? session.getState().gameId!);
  // It is read once, so that play in another tab does not change it under the player.
  const [game, setGame] = useState<Game | null | undefined>(() =>
    id === session.getState().gameId ? session.getState().game : undefined,
  );
  useEffect(() => {
    if (game === undefined) void readGame(session, id).then(setGame);
  }, [session, id, game]);

  if (loaded && game) return <loaded.Review id={id} game={game} onBack={onBack} />;
  const fault = retry ? tableText('loadFailed') : game === null && dialogText('games.unreadable');
  return (
    <Panel title={tableWords('review')} shape={fault ? 'sheet' : 'screen'} onBack={onBack}>
      {fault && <Feedback outcome={{ text: fault, isFault: true }} />}
      {retry && (
        <Button action="retry" onPress={retry}>
          {tableWords('retry')}
        </Button>
      )}
    </Panel>
  );
}

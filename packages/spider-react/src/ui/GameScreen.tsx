// A whole game: the board, with the figures, notices, buttons and dialogs around it.
import type { Game } from '@spider-solitaire/core';
import { useEffect, useState, type ReactNode } from 'react';
import { Board } from '../board/Board';
import { Notice, type NoticeContent } from '../board/Notice';
import type { BoardMessage } from '../board/selection';
import { tableText } from '../messages/table';
import { useWords } from '../messages/use-words';
import { useSessionState, useSpiderContext, type Dialog } from './context';
import { Header } from './Header';
import { loadFailedNotice, standingNotices } from './notices';
import { runToolShortcut, Toolbar } from './Toolbar';

const loadDialogs = () => import('./dialogs/Dialogs');
const loadAdviceNotice = () => import('./advice-notice');

/** Loads code when it is first wanted. React.lazy would never try again after a failure. */
function useOnDemand<Module>(
  load: () => Promise<Module>,
  isWanted: boolean,
): { loaded?: Module; retry?(): void } {
  const [loaded, setLoaded] = useState<Module>();
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed && !isWanted) setFailed(false);
  useEffect(() => {
    if (isWanted && !loaded && !hasFailed) load().then(setLoaded, () => setFailed(true));
  }, [load, isWanted, loaded, hasFailed]);
  return { loaded, retry: hasFailed ? () => setFailed(false) : undefined };
}

interface GameScreenProps {
  dialog: Dialog | null;
  message: BoardMessage | null;
  onMessage(message: BoardMessage | null): void;
  dealsFirstGame: boolean;
  timers: Window | undefined;
}

export function GameScreen({
  dialog,
  message,
  onMessage,
  dealsFirstGame,
  timers,
}: GameScreenProps): ReactNode {
  const context = useSpiderContext();
  const { commands, features } = context;
  const words = useWords(tableText);
  const state = useSessionState((all) => all);
  const { game, advice, settings } = state;
  const dialogs = useOnDemand(loadDialogs, dialog !== null);
  const adviceWords = useOnDemand(loadAdviceNotice, advice !== null);
  const [closed, setClosed] = useState<{ game: Game | null; names: string[] }>({ game, names: [] });

  function chooseNotice(): NoticeContent | null {
    // The buttons that stop a search or a playback must stay in reach.
    const isBusy = advice?.type === 'searching' || advice?.type === 'playback';
    if (message && message.kind !== 'spoken' && !isBusy) return message;
    if (dialogs.retry) return loadFailedNotice(dialogs.retry, () => commands.openDialog(null));
    if (adviceWords.retry)
      return loadFailedNotice(adviceWords.retry, context.session.dismissAdvice);
    if (game && advice) return adviceWords.loaded?.adviceNotice(context, game, advice) ?? null;

    const names = closed.game === game ? closed.names : [];
    const standing = standingNotices(context, state).find(({ name }) => !names.includes(name));
    // The win has its own scene, and its notice is for afterwards.
    if (!standing || (standing.name === 'won' && dialog)) return null;
    return { onClose: () => setClosed({ game, names: [...names, standing.name] }), ...standing };
  }

  return (
    <>
      <Board
        className="spider-game"
        game={game}
        hinted={advice?.type === 'hint' ? advice.hint.action : null}
        settings={settings}
        dealsFirstGame={dealsFirstGame}
        onStep={commands.play}
        onMessage={onMessage}
        onShortcut={(event) => runToolShortcut(event, context)}
        header={<Header timers={timers} />}
      >
        {!game && (
          <div className="spider-loading" role="progressbar" aria-label={words('loading')}>
            {words('loading')}
          </div>
        )}
        <Notice game={game} message={message} notice={chooseNotice()} />
        {features.toolbar && <Toolbar isMenuOpen={!!dialogs.loaded && dialog?.name === 'menu'} />}
      </Board>
      {dialog && game && dialogs.loaded && <dialogs.loaded.Dialogs dialog={dialog} game={game} />}
    </>
  );
}

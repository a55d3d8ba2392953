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
import { adviceNotice, loadFailedNotice, standingNotices } from './notices';
import { runToolShortcut, Toolbar } from './Toolbar';

type DialogsModule = typeof import('./dialogs/Dialogs');

/** Loads the dialogs when the first is opened. React.lazy would never try again after a failure. */
function useDialogs(dialog: Dialog | null): { loaded?: DialogsModule; failure?: NoticeContent } {
  const { commands } = useSpiderContext();
  const [loaded, setLoaded] = useState<DialogsModule>();
  const [failed, setFailed] = useState<Dialog>();
  useEffect(() => {
    if (!dialog || loaded) return;
    let isWanted = true;
    import('./dialogs/Dialogs').then(setLoaded, () => {
      if (!isWanted) return;
      commands.openDialog(null);
      setFailed(dialog);
    });
    return () => {
      isWanted = false;
    };
  }, [commands, dialog, loaded]);

  if (loaded || !failed || dialog) return { loaded };
  return {
    failure: loadFailedNotice(
      () => commands.openDialog(failed),
      () => setFailed(undefined),
    ),
  };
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
  const { loaded, failure } = useDialogs(dialog);
  const [closed, setClosed] = useState<{ game: Game | null; names: string[] }>({ game, names: [] });

  function chooseNotice(): NoticeContent | null {
    // The buttons that stop a search or a playback must stay in reach.
    const isBusy = advice?.type === 'searching' || advice?.type === 'playback';
    if (message && message.kind !== 'spoken' && !isBusy) return message;
    if (game && advice) return adviceNotice(context, game, advice);
    if (failure) return failure;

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
        {features.toolbar && <Toolbar isMenuOpen={dialog?.name === 'menu'} />}
      </Board>
      {dialog && game && loaded && <loaded.Dialogs dialog={dialog} game={game} />}
    </>
  );
}

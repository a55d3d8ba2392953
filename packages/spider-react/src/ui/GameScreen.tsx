// A whole game: the board, with the figures, notices, buttons and dialogs around it.
import { status, view, type Game, type Step } from '@spider-solitaire/core';
import { useState, type ReactNode } from 'react';
import { Board } from '../board/Board';
import { Notice, type NoticeContent } from '../board/Notice';
import type { BoardMessage } from '../board/selection';
import { tableText } from '../messages/table';
import { useWords } from '../messages/use-words';
import { PROMPTS } from '../storage/settings';
import { useSessionState, useSpiderContext, type Dialog } from './context';
import { Header } from './Header';
import { loadFailedNotice, standingNotices, type TableNotice } from './notices';
import { runToolShortcut, Toolbar } from './Toolbar';
import { useOnDemand } from './use-on-demand';

const loadDialogs = () => import('./dialogs/Dialogs');
const loadAdviceNotice = () => import('./coach/advice-notice');
const loadPrompts = () => import('./coach/Prompts');
const loadDeadEndWatch = () => import('./coach/DeadEndWatch');
const loadMixedRuns = () => import('./mixed-runs');

interface GameScreenProps {
  dialog: Dialog | null;
  message: BoardMessage | null;
  onMessage(message: BoardMessage | null): void;
  dealsFirstGame: boolean;
  hasPrompts: boolean;
  timers: Window | undefined;
}

export function GameScreen({
  dialog,
  message,
  onMessage,
  dealsFirstGame,
  hasPrompts,
  timers,
}: GameScreenProps): ReactNode {
  const context = useSpiderContext();
  const { commands, features } = context;
  const words = useWords(tableText);
  const state = useSessionState((all) => all);
  const { game, advice, settings } = state;
  const dialogs = useOnDemand(loadDialogs, dialog !== null);
  const adviceWords = useOnDemand(loadAdviceNotice, advice !== null);
  const [prompt, setPrompt] = useState<TableNotice>();
  const isPrompting = hasPrompts && !!game && (!!prompt || PROMPTS.some((name) => settings[name]));
  const prompts = useOnDemand(loadPrompts, isPrompting).loaded;
  const canBeLost = features.hint && !!game && !view(game).dealsLeft && status(game) === 'playing';
  const watch = useOnDemand(loadDeadEndWatch, canBeLost).loaded;
  const loadedMixedRuns = useOnDemand(loadMixedRuns, settings.mixedRuns).loaded;
  const mixedRuns = settings.mixedRuns ? loadedMixedRuns : undefined;
  const [deadEnd, setDeadEnd] = useState<TableNotice>();
  const adviceNotice = game && advice && adviceWords.loaded?.adviceNotice(context, game, advice);
  const pointers = advice ? adviceNotice : prompt;
  const [closed, setClosed] = useState<{ game: Game | null; names: string[] }>({ game, names: [] });

  function chooseNotice(): NoticeContent | null {
    // The buttons that stop a search or a playback must stay in reach.
    const isBusy = advice?.type === 'searching' || advice?.type === 'playback';
    if (message && message.kind !== 'spoken' && !isBusy) {
      return prompt?.replaces === message ? prompt : message;
    }
    if (dialogs.retry) return loadFailedNotice(dialogs.retry, () => commands.openDialog(null));
    if (adviceWords.retry)
      return loadFailedNotice(adviceWords.retry, context.session.dismissAdvice);
    if (advice) return adviceNotice ?? null;

    const names = closed.game === game ? closed.names : [];
    const standing = standingNotices(context, state).find(({ name }) => !names.includes(name));
    if (!standing) return deadEnd ?? prompt ?? null;
    // The win has its own scene, and its notice is for afterwards.
    if (standing.name === 'won' && dialog) return null;
    return { onClose: () => setClosed({ game, names: [...names, standing.name] }), ...standing };
  }

  function play(step: Step): void {
    if (!mixedRuns?.carry(context.session, game!, step)) commands.play(step);
  }

  return (
    <>
      <Board
        className="spider-game"
        game={game}
        hinted={advice?.type === 'hint' ? advice.hint.action : null}
        settings={settings}
        dealsFirstGame={dealsFirstGame}
        marks={pointers?.marks}
        overlay={pointers?.overlay}
        rules={mixedRuns?.MIXED_RUNS}
        onStep={play}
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
      {isPrompting && prompts && (
        <prompts.Prompts game={game} message={message} onNotice={setPrompt} />
      )}
      {canBeLost && watch && <watch.DeadEndWatch game={game} onNotice={setDeadEnd} />}
      {dialog && game && dialogs.loaded && <dialogs.loaded.Dialogs dialog={dialog} game={game} />}
    </>
  );
}

// The state of the interface around the board, and the commands that buttons and keys give.
import { status, view } from '@spider-solitaire/core';
import { useMemo, useState } from 'react';
import { useClientEffect, useLatest } from '../board/hooks';
import { listen, windowOf } from '../board/listen';
import { useMessage } from '../board/Notice';
import type { BoardMessage } from '../board/selection';
import { refusalWords } from '../board/words';
import { tableText } from '../messages/table';
import type { Session } from '../session/types';
import type { Commands, Dialog, SpiderFeatures } from './context';
import { createSpeaker, soundOf } from './sound';

interface CommandOptions {
  session: Session;
  root: HTMLElement | null;
  features: Required<SpiderFeatures>;
  setDialog(dialog: Dialog | null): void;
}

interface CommandState {
  commands: Commands;
  message: BoardMessage | null;
  showMessage(message: BoardMessage | null): void;
}

export function useCommands(options: CommandOptions): CommandState {
  const { session, root, setDialog } = options;
  const [message, setMessage] = useMessage(session.getState().game);
  const latest = useLatest({ ...options, setMessage });
  const [speaker] = useState(() =>
    createSpeaker(() => (latest.current.root ? windowOf(latest.current.root) : window)),
  );

  useClientEffect(() => {
    let heard = session.getState().game;
    const isCovered = (): boolean => !!latest.current.root?.querySelector('[role="dialog"]');
    const stop = session.listen(({ type }) => {
      const { game, settings } = session.getState();
      if (game && heard && game !== heard && settings.sound) speaker.play(soundOf(heard, game));
      heard = game;
      // Whoever plays on while a dialog fails to load no longer wants it.
      if (type === 'start' || type === 'resume' || (type === 'action' && !isCovered()))
        setDialog(null);
      // A host's `onWin` may have started the next game already.
      if (type === 'win' && status(game!) === 'won' && latest.current.features.winDialog)
        setDialog({ name: 'won' });
    });
    return () => {
      stop();
      speaker.close();
    };
  }, [session, speaker, latest, setDialog]);

  useClientEffect(() => {
    // A player who only drags makes no tap, so each press asks for the audio that a drop will need.
    const unlock = (): unknown => session.getState().settings.sound && speaker.unlock();
    return root ? listen(root, { pointerdown: unlock, touchend: unlock }) : undefined;
  }, [root, session, speaker]);

  const { commands, showMessage } = useMemo(() => {
    function showMessage(next: BoardMessage | null): void {
      const { game, settings } = session.getState();
      latest.current.setMessage(next, game);
      if (next?.kind === 'refusal' && settings.sound) speaker.play('refuse');
    }

    const commands: Commands = {
      play(action) {
        const refusal = session.dispatch(action);
        // Another tab's play has a notice of its own.
        if (refusal && refusal !== 'not-ready' && refusal !== 'out-of-date') {
          showMessage({
            text: refusalWords(refusal, session.getState().game!, action),
            kind: 'refusal',
          });
        }
        return refusal;
      },
      newGame(suits) {
        const { game } = session.getState();
        if (game && session.wouldGiveUp(suits))
          setDialog({ name: 'confirm-new', suits: suits ?? view(game).suits });
        else session.newGame(suits);
      },
      restart() {
        const { game } = session.getState();
        const isUnderWay = game && view(game).moves > 0 && status(game) !== 'won';
        setDialog(isUnderWay ? { name: 'confirm-restart' } : null);
        if (!isUnderWay) session.restart();
      },
      hint() {
        showMessage(null);
        const { advice } = session.getState();
        if (advice?.type === 'hint' && advice.hint.action) session.ask('next-idea');
        else void session.hint();
      },
      ask(question) {
        setDialog(null);
        const { game } = session.getState();
        const isWon = game && status(game) === 'won';
        showMessage(isWon ? { text: tableText('refused.game-won'), kind: 'refusal' } : null);
        if (!isWon) session.ask(question);
      },
      openDialog(dialog) {
        if (!dialog && session.getState().isAtGameLimit) session.answerGameLimit('cancel');
        setDialog(dialog);
      },
      tell: (text) => showMessage({ text, kind: 'info' }),
      setSound(sound) {
        session.changeSettings({ sound });
        if (sound) speaker.play('turn');
      },
    };
    return { commands, showMessage };
  }, [session, speaker, latest, setDialog]);

  return { commands, message, showMessage };
}

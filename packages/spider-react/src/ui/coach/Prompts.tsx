// The prompts of a first game. Each shows once, when it applies, and goes with the next action.
import { bestMove, status, view, type Game } from '@spider-solitaire/core';
import { changeBetween, usefulMove } from '@spider-solitaire/core/internal';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Arrows } from '../../board/Arrows';
import { useLatest } from '../../board/hooks';
import type { BoardMessage } from '../../board/selection';
import { joined } from '../../messages/language';
import { promptText } from '../../messages/prompts';
import { tableText } from '../../messages/table';
import { listGames, readGames } from '../../session/my-games';
import type { Session } from '../../session/types';
import { PROMPTS, type Prompt } from '../../storage/settings';
import { useSessionState, useSpiderContext, type SpiderContextValue } from '../context';
import { button, type TableNotice } from '../notices';
import { moveValues } from './move-words';
import { Ghost } from './Pointers';

function firstMovePrompt(game: Game): TableNotice | undefined {
  const useful = view(game).moves === 0 && usefulMove(game);
  // It must be the move that a tap plays.
  const move = useful && bestMove(game, useful);
  if (!move) return undefined;
  return {
    text: promptText('prompt.firstMove', moveValues(game, move)),
    marks: [move],
    overlay: (on) => (
      <>
        <Arrows marks={[move]} {...on} />
        <Ghost move={move} {...on} />
      </>
    ),
  };
}

function refusalPrompt(refusal: BoardMessage): TableNotice {
  return { text: joined([refusal.text, promptText('prompt.rule')]), replaces: refusal };
}

function emptyColumnPrompt(game: Game): TableNotice | undefined {
  const { columns, dealsLeft } = view(game);
  if (dealsLeft === 0 || columns.every((cards) => cards.length > 0)) return undefined;
  return { text: promptText('prompt.emptyColumn') };
}

function earlyDealPrompt(context: SpiderContextValue, before: Game): TableNotice | undefined {
  const move = usefulMove(before);
  if (!move) return undefined;
  const undo = button('undo', tableText('undo'), () => context.commands.play({ type: 'undo' }));
  return {
    text: promptText('prompt.earlyDeal', moveValues(before, move)),
    buttons: context.features.undo ? [undo] : undefined,
  };
}

function retire(session: Session, names: readonly Prompt[]): void {
  const due = names.filter((name) => session.getState().settings[name]);
  if (due.length > 0) session.changeSettings(Object.fromEntries(due.map((name) => [name, false])));
}

/** Whoever has played without ever seeing a prompt, as in an earlier release, needs none. */
async function skipIfNotNew(session: Session): Promise<void> {
  const { game, gameId, settings } = session.getState();
  if (!PROMPTS.every((name) => settings[name])) return;
  await readGames(session);
  const hasPlayed = view(game!).moves > 0 || listGames(session).some(({ id }) => id !== gameId);
  if (hasPlayed) retire(session, PROMPTS);
}

/** What has just happened on the table. */
interface Moment {
  before: Game;
  game: Game;
  refusal?: BoardMessage;
  /** The player had advice on `before`, which a prompt must not contradict. */
  wasAdvised: boolean;
}

/** The first prompt that is due and applies. */
function promptFor(
  context: SpiderContextValue,
  { before, game, refusal, wasAdvised }: Moment,
): [Prompt, TableNotice] | undefined {
  const { settings, advice } = context.session.getState();
  // It would be spent unseen, behind the notice of a playback.
  if (advice?.type === 'playback') return undefined;
  const change = changeBetween(before, game);
  const step = change.type === 'step' && change.step;
  const isOwnDeal = step && step.type === 'deal' && !wasAdvised;
  const prompts: [Prompt, TableNotice | false | undefined][] = [
    ['promptRefusal', refusal && refusalPrompt(refusal)],
    ['promptEarlyDeal', isOwnDeal && earlyDealPrompt(context, before)],
    ['promptEmptyColumn', step && emptyColumnPrompt(game)],
    ['promptFirstMove', firstMovePrompt(game)],
  ];
  return prompts.find((each): each is [Prompt, TableNotice] => settings[each[0]] && !!each[1]);
}

interface PromptsProps {
  game: Game;
  message: BoardMessage | null;
  onNotice(notice: TableNotice | undefined): void;
}

export function Prompts({ game, message, onNotice }: PromptsProps): ReactNode {
  const context = useLatest(useSpiderContext());
  const { session } = useSpiderContext();
  const [isChecked, setChecked] = useState(false);
  const last = useRef<Game>(null);
  const lastAdvised = useRef<Game>(null);
  const isAdvised = useSessionState(({ advice }) => !!advice);
  const refusal = message?.isAboutCards ? message : undefined;

  useLayoutEffect(() => {
    void skipIfNotNew(session).then(() => setChecked(true));
    return () => onNotice(undefined);
  }, [session, onNotice]);

  useLayoutEffect(() => {
    // A prompt outlasts the refusal that it explains.
    if (!isChecked || (last.current === game && !refusal)) return;
    const before = last.current ?? game;
    last.current = game;
    if (view(game).moves > 0) retire(session, ['promptFirstMove']);
    // Whoever wins has learnt enough.
    if (status(game) === 'won') retire(session, PROMPTS);

    const moment = { before, game, refusal, wasAdvised: lastAdvised.current === before };
    const [name, notice] = promptFor(context.current, moment) ?? [];
    function onClose(): void {
      retire(session, [name!]);
      onNotice(undefined);
    }
    onNotice(notice && { ...notice, onClose });
    // The first move's prompt lasts until that move.
    if (name && name !== 'promptFirstMove') retire(session, [name]);
  }, [session, context, isChecked, game, refusal, onNotice]);

  useLayoutEffect(() => {
    if (isAdvised) lastAdvised.current = game;
  }, [isAdvised, game]);

  return null;
}

// The prompts of a first game. Each shows when it applies, and goes for good with the next action.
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
import { useSpiderContext, type SpiderContextValue } from '../context';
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

/** The first prompt that is due and applies, now that the table has gone from `before` to `game`. */
function promptFor(
  context: SpiderContextValue,
  before: Game,
  game: Game,
  refusal: BoardMessage | undefined,
): [Prompt, TableNotice] | undefined {
  const change = changeBetween(before, game);
  const step = change.type === 'step' && change.step;
  const prompts: [Prompt, TableNotice | false | undefined][] = [
    ['promptRefusal', refusal && refusalPrompt(refusal)],
    ['promptEarlyDeal', step && step.type === 'deal' && earlyDealPrompt(context, before)],
    ['promptEmptyColumn', step && emptyColumnPrompt(game)],
    ['promptFirstMove', firstMovePrompt(game)],
  ];
  const { settings } = context.session.getState();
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
  const last = useRef<{ game: Game; shown?: Prompt }>(null);
  const refusal = message?.isAboutCards ? message : undefined;

  useLayoutEffect(() => {
    void skipIfNotNew(session).then(() => setChecked(true));
    return () => onNotice(undefined);
  }, [session, onNotice]);

  useLayoutEffect(() => {
    const { game: before = game, shown } = last.current ?? {};
    if (!isChecked || (last.current?.game === game && !refusal)) return;
    // The first move's prompt lasts until that move, and whoever wins has learnt enough.
    if (shown && shown !== 'promptFirstMove') retire(session, [shown]);
    if (view(game).moves > 0) retire(session, ['promptFirstMove']);
    if (status(game) === 'won') retire(session, PROMPTS);

    const [name, notice] = promptFor(context.current, before, game, refusal) ?? [];
    last.current = { game, shown: name };
    function onClose(): void {
      retire(session, [name!]);
      onNotice(undefined);
    }
    onNotice(notice && { ...notice, onClose });
  }, [session, context, isChecked, game, refusal, onNotice]);

  return null;
}

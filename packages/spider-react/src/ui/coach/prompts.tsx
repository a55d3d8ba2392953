// The prompts of a first game. Each shows once, when it applies, and goes with the next action.
import { bestMove, view, type Game } from '@spider-solitaire/core';
import { changeBetween, usefulMove } from '@spider-solitaire/core/internal';
import type { BoardMessage } from '../../board/selection';
import type { Spider } from '../../hook/spider';
import { coachText } from '../../messages/coach';
import { joined } from '../../messages/language';
import { tableText } from '../../messages/table';
import type { SpiderSettings } from '../../settings';
import { button, type TableNotice } from '../notice-buttons';
import { moveValues } from './move-words';
import { Ghost } from './Pointers';

export type Prompt = Extract<keyof SpiderSettings, `prompt${string}`>;

function firstMovePrompt(game: Game): TableNotice | undefined {
  const useful = view(game).moves === 0 && usefulMove(game);
  // It must be the move that a tap plays.
  const move = useful && bestMove(game, useful);
  const values = move && moveValues(game, move);
  if (!move || !values || !values.parent) return undefined;
  const { columns } = view(game);
  return {
    text: coachText('prompt.first', values),
    marks: [
      { type: 'card', column: move.from, index: columns[move.from]!.length - move.count },
      { type: 'card', column: move.to, index: columns[move.to]!.length - 1 },
    ],
    overlay: <Ghost move={move} />,
  };
}

function refusalPrompt(refusal: BoardMessage): TableNotice {
  return { text: joined([refusal.text, coachText('prompt.rule')]), replaces: refusal };
}

function emptyColumnPrompt(game: Game): TableNotice | undefined {
  const { columns, dealsLeft } = view(game);
  if (dealsLeft === 0 || columns.every((cards) => cards.length > 0)) return undefined;
  return { text: coachText('prompt.emptyColumn') };
}

function earlyDealPrompt(spider: Spider, before: Game): TableNotice | undefined {
  const move = usefulMove(before);
  const values = move && moveValues(before, move);
  if (!values?.parent) return undefined;
  const undo = button('undo', tableText('undo'), () => spider.dispatch({ type: 'undo' }));
  return {
    text: coachText('prompt.dealtEarly', values),
    buttons: spider.features.undo ? [undo] : undefined,
  };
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
export function promptFor(
  spider: Spider,
  { before, game, refusal, wasAdvised }: Moment,
): [Prompt, TableNotice] | undefined {
  const { settings, advice } = spider;
  // It would be spent unseen, behind the notice of a playback.
  if (advice?.type === 'playback') return undefined;
  const change = changeBetween(before, game);
  const step = change.type === 'step' && change.step;
  const isOwnDeal = step && step.type === 'deal' && !wasAdvised;
  const prompts: [Prompt, TableNotice | false | undefined][] = [
    ['promptRefusal', refusal && refusalPrompt(refusal)],
    ['promptEarlyDeal', isOwnDeal && earlyDealPrompt(spider, before)],
    ['promptEmptyColumn', step && emptyColumnPrompt(game)],
    ['promptFirstMove', firstMovePrompt(game)],
  ];
  return prompts.find((each): each is [Prompt, TableNotice] => settings[each[0]] && !!each[1]);
}

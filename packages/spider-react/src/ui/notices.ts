// Picks the one notice that shows under the cards.
import { status, type Game } from '@spider-solitaire/core';
import { useState } from 'react';
import type { Spider } from '../hook/spider';
import { tableKeyOr, tableText } from '../messages/table';
import { useCoach } from './coach/use-coach';
import { usePrompt } from './coach/use-prompt';
import {
  button,
  deadEndNotice,
  loadFailedNotice,
  waysOut,
  type TableNotice,
} from './notice-buttons';

/** What holds for as long as its cause does, the most pressing first. */
function lastingNotices(
  spider: Spider,
  game: Game,
  deadEnd?: TableNotice,
): (TableNotice & { name: string })[] {
  const { features, problem, keptGameId, canFinish } = spider;
  const cause = tableKeyOr(
    `damage.${problem && 'cause' in problem && problem.cause}`,
    'damage.other',
  );
  return [
    status(game) === 'stuck' && {
      name: 'stuck',
      ...deadEndNotice(spider, game, tableText('stuck')),
    },
    problem && {
      name: 'problem',
      ...(problem.code === 'not-loaded'
        ? loadFailedNotice(problem.retry, spider.dismissProblem)
        : { text: tableText(`trouble.${problem.code}`, { cause: tableText(cause) }) }),
      onClose: spider.dismissProblem,
    },
    status(game) === 'won' &&
      features.winDialog &&
      // The win has its own scene, and its notice is for afterwards.
      spider.panels.length === 0 && {
        name: 'won',
        text: tableText('won'),
        buttons: waysOut(spider, game),
      },
    keptGameId &&
      features.otherGames && {
        name: 'kept',
        text: tableText('gameKept'),
        buttons: [
          button('back-to-game', tableText('backToGame'), () => spider.resumeGame(keptGameId)),
        ],
      },
    canFinish && {
      name: 'finish',
      text: tableText('canFinish'),
      buttons: [{ ...button('finish', tableText('finish'), spider.finish), isMain: true }],
    },
    deadEnd && { name: 'dead-end', ...deadEnd },
  ].flatMap((notice) => notice || []);
}

/** The lasting notices that the player has closed. A dead end stays closed while they move about in it. */
function useClosed({ game, isDeadEnd }: Spider): [string[], (name: string) => void] {
  const [closed, setClosed] = useState({ game, names: [] as string[] });
  const { names } = closed;
  if (closed.game !== game && names.length > 0) {
    setClosed({ game, names: names.filter((name) => name === 'dead-end' && isDeadEnd) });
  }
  return [names, (name) => setClosed({ game, names: [...names, name] })];
}

/** A message comes first, then advice, then what lasts, and then a prompt. */
export function useNotice(spider: Spider, hasPrompts: boolean): TableNotice | null {
  const { game, advice, isDeadEnd } = spider;
  const { message, onMessage } = spider.boardProps;
  const coach = useCoach(!!advice || isDeadEnd, onMessage);
  const prompt = usePrompt(spider, hasPrompts);
  const [closed, close] = useClosed(spider);
  if (!game) return null;

  const advised = advice ? coach?.adviceNotice(spider, game, advice) : undefined;
  // Arrows and ghosts stay on the table while another notice speaks over theirs.
  const { marks, overlay } = advised ?? prompt ?? {};
  // The buttons that stop a search or a playback must stay in reach.
  const isBusy = advice?.type === 'searching' || advice?.type === 'playback';
  if (message && message.kind !== 'spoken' && !(isBusy && advised)) {
    return { ...(prompt?.replaces === message ? prompt : message), marks, overlay };
  }
  if (advised) return advised;
  const deadEnd = isDeadEnd ? coach?.provedDeadEndNotice(spider, game) : undefined;
  const lasting = lastingNotices(spider, game, deadEnd).find(({ name }) => !closed.includes(name));
  if (!lasting) return prompt ?? null;
  return { onClose: () => close(lasting.name), ...lasting, marks, overlay };
}

// What the dialogs know of the player's games: their names, the list, the records, and opening one.
import { view, type Game, type Suits } from '@spider-solitaire/core';
import { useLayoutEffect, useReducer } from 'react';
import { dailyText } from '../../messages/daily';
import { dialogText } from '../../messages/dialogs';
import { formatDuration } from '../../messages/duration';
import { joined, type Phrase } from '../../messages/language';
import { tableText } from '../../messages/table';
import {
  listGames,
  readGames,
  summarise,
  type ListEntry,
  type Summary,
} from '../../session/my-games';
import type { Session } from '../../session/types';
import { visit } from '../../session/visit';
import { useSessionState, useSpiderContext, type SpiderContextValue } from '../context';
import { dayName } from './daily/calendar-words';

/** Such as "2 suits · Game #1234". */
export function gameName({
  suits,
  deal,
  daily,
  isPractice,
}: Pick<ListEntry, 'suits' | 'deal' | 'daily' | 'isPractice'>): Phrase {
  const number = deal === null ? dialogText('game.position') : dialogText('game.deal', { deal });
  const start = daily ? dailyText('daily.game', { date: dayName(daily.date) }) : number;
  const practice = isPractice ? [tableText('practice')] : [];
  return joined([tableText('level', { count: suits }), start, ...practice], ' · ');
}

/** Such as "41 moves · 3:07". */
export function progressOf({ moves, timeMs }: ListEntry): Phrase {
  return joined([dialogText('games.moves', { count: moves }), () => formatDuration(timeMs)], ' · ');
}

/** Reads the list and the records, and renders again whenever either changes. */
function useStoredGames(): Session {
  const { session } = useSpiderContext();
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  useSessionState((state) => state.listVersion);
  useLayoutEffect(() => {
    void readGames(session).then(renderAgain);
  }, [session]);
  return session;
}

/** Each with the last played first. */
export function useMyGames(): { unfinished: ListEntry[]; finished: ListEntry[] } {
  const games = listGames(useStoredGames());
  return {
    unfinished: games.filter(({ outcome }) => outcome === 'unfinished'),
    finished: games.filter(({ outcome }) => outcome !== 'unfinished'),
  };
}

export function useSummary(suits: Suits): Summary {
  return summarise(useStoredGames(), suits);
}

/** Says which game has been opened, since an earlier try is resumed. */
export function announceGame({ session, commands }: SpiderContextValue): void {
  const { game, daily, keptGameId } = session.getState();
  // A message would stand in front of the way back to the game that is kept.
  if (keptGameId) return;
  const table = view(game!);
  const name = gameName({ ...table, daily });
  commands.tell(table.moves > 0 ? dialogText('game.resumed', { game: name }) : name);
}

/** Returns what leaves the dialog for a chosen game. */
export function useOpenGame(): (chosen: Game, onOpened?: (game: Game) => void) => void {
  const context = useSpiderContext();
  const { session, commands } = context;
  return (chosen, onOpened = () => announceGame(context)) => {
    commands.openDialog(null);
    visit(session, chosen, ({ table }) => onOpened(table.saved!.game));
  };
}

import { dailyDeal } from '@spider-solitaire/core';
import { checkWin, type Check, type Contest } from '../leaderboard/check-win';

export interface Leader {
  player: string;
  score: number;
  moves: number;
}

export interface Answer {
  check: Check;
  leaders: Leader[];
}

/** One day's contest. It keeps the scores in memory, where a site would use its database. */
export function openContest(day: Date) {
  const date = { year: day.getUTCFullYear(), month: day.getUTCMonth() + 1, day: day.getUTCDate() };
  const contest: Contest = { suits: 1, deal: dailyDeal(1, date) };
  const bests = new Map<string, Leader>();
  const leaders = () => [...bests.values()].sort((a, b) => b.score - a.score).slice(0, 10);

  /** `player` comes from the site's own sign-in, and `posted` from the page. */
  function enter(player: string, posted: unknown): Answer {
    const check = checkWin(contest, posted);
    if (check.ok && check.score > (bests.get(player)?.score ?? -Infinity)) {
      bests.set(player, { player, score: check.score, moves: check.moves });
    }
    return { check, leaders: leaders() };
  }

  return { date: day.toISOString().slice(0, 10), contest, leaders, enter };
}

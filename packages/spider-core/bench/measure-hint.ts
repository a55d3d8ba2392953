import { hint } from '../src/hint/hint';
import type { Game } from '../src/rules/game';
import { reduce } from '../src/rules/reduce';
import { confidenceInterval, percent, quantile, timeSummary } from './statistics';

/** Follows the hints of each game to its end, and returns the lines of a report. */
export function measureHint(games: Iterable<Game>): string[] {
  const times: number[] = [];
  const freshTimes: number[] = [];
  const winLengths: number[] = [];
  let played = 0;
  let deadEnds = 0;
  for (let game of games) {
    played++;
    for (let isFresh = true; ;) {
      const start = performance.now();
      const { action, reason } = hint(game);
      const ms = performance.now() - start;
      if (reason === 'won') {
        winLengths.push(game.moves);
        break;
      }
      times.push(ms);
      if (isFresh) freshTimes.push(ms);
      if (reason === 'dead-end') deadEnds++;
      if (!action) break;
      const next = reduce(game, action);
      if (next === game) throw new Error(`Deal ${game.deal}: a hint was refused`);
      isFresh = action.type === 'deal' || next.table.events.length > game.table.events.length;
      game = next;
    }
  }
  const wins = winLengths.length;
  const interval = confidenceInterval(wins, played).map(percent).join(' to ');
  return [
    `won: ${percent(wins / played)} (95% interval ${interval}), median ${quantile(winLengths, 0.5)} actions`,
    `lost: ${deadEnds} at a proved dead end, ${played - wins - deadEnds} when the search ran out`,
    `every hint: ${timeSummary(times)}`,
    `hints that start a plan: ${timeSummary(freshTimes)}`,
  ];
}

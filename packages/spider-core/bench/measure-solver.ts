import type { Game } from '../src/rules/game';
import { runToEnd } from '../src/search/task';
import { Meter } from '../src/solve/budget';
import { solveWithin } from '../src/solve/solve';
import { percent, quantile, timeSummary } from './statistics';
import { assertWins } from './wins';

const LIMITS_MS = [100, 1000, 10_000];

/** Solves each game, checks the solution, and returns the lines of a report. */
export function measureSolver(games: Iterable<Game>): string[] {
  const times: number[] = [];
  const lengths: number[] = [];
  let nodes = 0;
  let totalMs = 0;
  for (const game of games) {
    const start = performance.now();
    const meter = new Meter({ maxMs: Math.max(...LIMITS_MS) });
    const solution = runToEnd(solveWithin(game, meter));
    const ms = performance.now() - start;
    nodes += meter.nodes;
    totalMs += ms;
    times.push(solution.verdict === 'winnable' ? ms : Infinity);
    if (solution.verdict !== 'winnable') continue;
    assertWins(game, solution.actions);
    lengths.push(solution.actions.length);
  }
  const solved = LIMITS_MS.map(
    (limit) =>
      `${percent(times.filter((ms) => ms <= limit).length / times.length)} in ${limit / 1000} s`,
  );
  return [
    `solved: ${solved.join(', ')}`,
    `time: ${timeSummary(times)}`,
    `solution: median ${quantile(lengths, 0.5)} actions, longest ${quantile(lengths, 1)}`,
    `speed: ${(nodes / totalMs / 1000).toFixed(1)} million positions a second`,
  ];
}

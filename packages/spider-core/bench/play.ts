// Plays some deals with one build of core, and appends a line of JSON for each to a file.
// bench.ts starts it in a process of its own, so that each run is cold and has its own memory.
import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Core from '../src';
import { FUTURE_BUDGET, luckOf } from '../src/coach/futures';
import { stretchesOf } from '../src/coach/stretches';
import { runToEnd } from '../src/search/task';
import type * as Solver from '../src/solver';
import { casualPositions } from './casual-player';
import { checkReview } from './casual-review';
import { forecasts, reviewed, triedMistakes } from './play-coach';
import type { HintGame, Job, Played, Solved } from './report';
import { sum } from './statistics';
import { assertWins } from './wins';

const { engine, suits, deals, maxMs, futures, build, file } = JSON.parse(process.argv[2]!) as Job;
const load = async <T>(name: string): Promise<T> =>
  (await import(pathToFileURL(join(build, name)).href)) as T;
const core = await load<typeof Core>('index.js');
const { hint, newGame, reduce, saveGame } = core;
const { solve } = await load<typeof Solver>('solver.js');

// The solver's budget and every time are in CPU time, which other work on the machine leaves alone.
performance.now = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** The working tree measures it for every build. A larger search costs more than the noise that it saves. */
function luckIn(game: Core.Game): number {
  const futures = { dealRounds: 2, budget: FUTURE_BUDGET };
  return sum(stretchesOf(game).map((stretch) => runToEnd(luckOf(game, stretch, futures))));
}

function followHints(deal: number): HintGame {
  const planTimes: number[] = [];
  let game = newGame({ suits, deal });
  for (let startsPlan = true; ;) {
    const start = performance.now();
    const { action, reason } = hint(game);
    if (startsPlan && reason !== 'won') planTimes.push(performance.now() - start);
    if (!action) {
      const faceDown = game.table.columns.reduce((sum, { down }) => sum + down, 0);
      return {
        reason,
        actions: game.moves,
        faceDown,
        planTimes,
        save: saveGame(game),
        luck: luckIn(game),
      };
    }
    const next = reduce(game, action);
    if (next === game) throw new Error(`Deal ${deal}: a hint was refused`);
    startsPlan = action.type === 'deal' || next.table.events.length > game.table.events.length;
    game = next;
  }
}

function solved(game: Core.Game): Solved {
  const start = performance.now();
  const solution = solve(game, { maxMs });
  const ms = performance.now() - start;
  if (solution.verdict !== 'winnable') return { verdict: solution.verdict, ms };
  assertWins(game, solution.actions);
  return { verdict: 'winnable', ms, actions: solution.actions.length };
}

const PLAY = {
  hint: followHints,
  solver: (deal: number) => solved(newGame({ suits, deal })),
  casual: (deal: number) => casualPositions(suits, deal).slice(1).map(solved),
  coach: (deal: number) => checkReview(core, suits, deal),
  chance: (deal: number) => forecasts(dirname(file), suits, deal),
  review: (deal: number) => reviewed(dirname(file), suits, deal),
  mistakes: (deal: number) => triedMistakes(suits, deal, futures),
};

const idleBytes = process.memoryUsage.rss();
for (const deal of deals) {
  const result = PLAY[engine](deal);
  const megabytes = (1024 * process.resourceUsage().maxRSS - idleBytes) / 2 ** 20;
  const played: Played<typeof result> = { deal, megabytes, result };
  appendFileSync(file, `${JSON.stringify(played)}\n`);
}

// Plays some deals with one build of core, and appends a line of JSON for each to a file.
// bench.ts starts it in a process of its own, so that each run is cold and has its own memory.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Core from '../src';
import { CandidateSearch } from '../src/hint/candidate-search';
import { chanceOf, Network, unpackRows } from '../src/hint/network';
import { TRAINED } from '../src/hint/trained';
import { TUNED } from '../src/hint/tuned';
import { visibleStateOf } from '../src/hint/visible-state';
import { runToEnd } from '../src/search/task';
import type * as Solver from '../src/solver';
import { casualPositions } from './casual-player';
import type { HintGame, Job, Played, Solved } from './report';
import { assertWins } from './wins';

const { engine, suits, deals, maxMs, build, file } = JSON.parse(process.argv[2]!) as Job;
const load = async <T>(name: string): Promise<T> =>
  (await import(pathToFileURL(join(build, name)).href)) as T;
const { hint, newGame, reduce } = await load<typeof Core>('index.js');
const { solve } = await load<typeof Solver>('solver.js');
const estimator = new CandidateSearch(TUNED, new Network(unpackRows(TRAINED)));

/** What the working tree's network says of its best plan, whichever build is playing. */
function chanceAt(game: Core.Game): number[] {
  estimator.board.piles.clear(estimator.costs);
  const state = visibleStateOf(suits, game.table);
  const [best] = runToEnd(estimator.candidates(state, { positions: 12_000, judged: 200 }));
  return best ? [chanceOf(best.logOdds)] : [];
}

// The solver's budget and every time are in CPU time, which other work on the machine leaves alone.
performance.now = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

function followHints(deal: number): HintGame {
  const planTimes: number[] = [];
  const chances: number[] = [];
  let game = newGame({ suits, deal });
  for (let startsPlan = true, wasDealt = true; ;) {
    const start = performance.now();
    const { action, reason } = hint(game);
    if (startsPlan && reason !== 'won') planTimes.push(performance.now() - start);
    if (wasDealt) chances.push(...chanceAt(game));
    if (!action) {
      const faceDown = game.table.columns.reduce((sum, { down }) => sum + down, 0);
      return { reason, actions: game.moves, faceDown, planTimes, chances };
    }
    const next = reduce(game, action);
    if (next === game) throw new Error(`Deal ${deal}: a hint was refused`);
    wasDealt = action.type === 'deal';
    startsPlan = wasDealt || next.table.events.length > game.table.events.length;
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
};

const idleBytes = process.memoryUsage.rss();
for (const deal of deals) {
  const result = PLAY[engine](deal);
  const megabytes = (1024 * process.resourceUsage().maxRSS - idleBytes) / 2 ** 20;
  const played: Played<typeof result> = { deal, megabytes, result };
  appendFileSync(file, `${JSON.stringify(played)}\n`);
}

import type { HintReason, Suits } from '../src';
import type { Solution } from '../src/solver';
import { checkedFigures, type CheckedReview } from './casual-review';
import { summariseChances, summariseMistakes, summariseReviews } from './report-coach';
import {
  groupedMean,
  isClearDifference,
  mean,
  pairedDifference,
  quantile,
  shareWithInterval,
} from './statistics';

export const SEARCH_ENGINES = ['hint', 'solver', 'casual'] as const;
/** These can also play with another build. The others always measure the working tree. */
export const COMPARED_ENGINES = [...SEARCH_ENGINES, 'coach'] as const;
export const ENGINES = [...COMPARED_ENGINES, 'chance', 'review', 'mistakes'] as const;
export type Engine = (typeof ENGINES)[number];

export interface Job {
  engine: Engine;
  suits: Suits;
  deals: number[];
  maxMs: number;
  futures: number;
  /** The folder of the build to play with, and the file for the results. */
  build: string;
  file: string;
}

export interface Played<T = unknown> {
  deal: number;
  /** How far the process has grown so far, at its peak. */
  megabytes: number;
  result: T;
}

export interface HintGame {
  reason: HintReason;
  actions: number;
  faceDown: number;
  /** The milliseconds of each hint that began a plan. */
  planTimes: number[];
  save: string;
  /** How much the cards that showed raised the chance of a win, which is 0 on average. */
  luck: number;
}

export interface Solved {
  verdict: Solution['verdict'];
  ms: number;
  actions?: number;
}

/** A column of figures by name, and for each deal the number on which two builds are compared. */
interface Summary {
  figures: Record<string, string>;
  scores: number[];
  scoreName: string;
}

function summariseHints(games: HintGame[]): Summary {
  const scores = games.map(({ reason, luck }) => +(reason === 'won') - luck);
  const wins = games.filter(({ reason }) => reason === 'won').map(({ actions }) => actions);
  const lost = games.filter(({ reason }) => reason !== 'won');
  const times = games.flatMap(({ planTimes }) => planTimes);
  const figures: Summary['figures'] = {
    'games won': shareWithInterval(wins.length, games.length),
    'the same, less luck': groupedMean(scores.map((score) => [score])),
    'actions in a win: median, mean': `${quantile(wins, 0.5)}, ${mean(wins).toFixed(0)}`,
    'lost at a proved dead end': `${lost.filter(({ reason }) => reason === 'dead-end').length} of ${lost.length}`,
    'face-down cards in a loss: quartiles': [0.25, 0.5, 0.75]
      .map((share) =>
        quantile(
          lost.map(({ faceDown }) => faceDown),
          share,
        ),
      )
      .join(', '),
    'ms to start a plan: median, 99%, most': [0.5, 0.99, 1]
      .map((share) => quantile(times, share).toFixed(1))
      .join(', '),
  };
  return { figures, scores, scoreName: 'games won, less luck' };
}

function summariseSolver(deals: Solved[]): Summary {
  const wins = deals.filter(({ verdict }) => verdict === 'winnable');
  const figures: Summary['figures'] = {};
  for (const limit of [100, 1000, Infinity]) {
    const name = limit === Infinity ? 'solved in the budget' : `solved in ${limit} ms`;
    figures[name] = shareWithInterval(wins.filter(({ ms }) => ms <= limit).length, deals.length);
  }
  figures['ms, median'] = quantile(
    deals.map(({ ms }) => ms),
    0.5,
  ).toFixed(1);
  figures['actions in a win, median'] = String(
    quantile(
      wins.map(({ actions }) => actions!),
      0.5,
    ),
  );
  const scores = deals.map(({ verdict }) => +(verdict === 'winnable'));
  return { figures, scores, scoreName: 'solved' };
}

/** Each game has the positions after its second to fifth deals. */
function summariseCasual(games: Solved[][]): Summary {
  const count = (positions: Solved[], wanted: Solved['verdict']): number =>
    positions.filter(({ verdict }) => verdict === wanted).length;
  const all = games.flat();
  const figures: Summary['figures'] = {
    unknown: shareWithInterval(count(all, 'unknown'), all.length),
  };
  games[0]!.forEach((_, stage) => {
    const positions = games.map((game) => game[stage]!);
    const counts = (['winnable', 'unwinnable', 'unknown'] as const).map((verdict) =>
      count(positions, verdict),
    );
    figures[`after deal ${stage + 2}: won, lost, unknown`] = counts.join(', ');
  });
  const scores = games.map((game) => count(game, 'unknown') / game.length);
  return { figures, scores, scoreName: 'unknown' };
}

function summariseCoach(reviews: CheckedReview[]): Summary {
  const scores = reviews.map(({ falls }) => +falls.includes('missed'));
  return { figures: checkedFigures(reviews), scores, scoreName: 'games with a missed fall' };
}

const SUMMARISE = {
  hint: summariseHints,
  solver: summariseSolver,
  casual: summariseCasual,
  coach: summariseCoach,
};
const SUMMARISE_COACH = {
  chance: summariseChances,
  review: summariseReviews,
  mistakes: summariseMistakes,
};

/** Whether two builds already differ so clearly that more deals would not change the verdict. */
export function differClearly(engine: Engine, builds: Record<string, Played[]>): boolean {
  const [current, other] = Object.values(builds).map(
    (played) =>
      SUMMARISE[engine as keyof typeof SUMMARISE](played.map(({ result }) => result) as never)
        .scores,
  );
  return isClearDifference(current!, other!);
}

/** Prints a column for each build. All have played the same deals, in the same order. */
export function report(engine: Engine, builds: Record<string, Played[]>): void {
  if (engine === 'chance' || engine === 'review' || engine === 'mistakes') {
    console.table(SUMMARISE_COACH[engine](builds.current!.map(({ result }) => result) as never));
    return;
  }
  const rows: Record<string, Record<string, string>> = {};
  const [current, other] = Object.entries(builds).map(([name, played]) => {
    const summary = SUMMARISE[engine](played.map(({ result }) => result) as never);
    const megabytes = Math.max(...played.map((deal) => deal.megabytes));
    summary.figures['MB that the process grew by'] = megabytes.toFixed(0);
    for (const [row, figure] of Object.entries(summary.figures)) (rows[row] ??= {})[name] = figure;
    return summary;
  }) as [Summary, Summary?];
  console.table(rows);
  if (other) {
    console.log(
      `Change in ${current.scoreName}: ${pairedDifference(current.scores, other.scores)}\n`,
    );
  }
}

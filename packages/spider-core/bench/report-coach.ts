import type { MistakeReason } from '../src';
import { groupedMean, mean, percent, shareWithInterval, sum } from './statistics';

type Figures = Record<string, string>;

export interface Forecast {
  chance: number;
  isWeak: boolean;
  won: number;
  fairlyWon: number;
}

export interface Reviewed {
  /** Mistakes in the game of hints, and in the other games after hints took over. */
  flaggedHints: number;
  hintedPuzzles: number;
}

export interface Tried {
  loss: number;
  reason: MistakeReason;
  /** For each future: 1 if only the better line won, -1 if only the played one did, or else 0. */
  leads: number[];
}

const FIFTHS = [0, 1, 2, 3, 4];

export function summariseChances(deals: Forecast[][]): Figures {
  const figures: Figures = {};
  for (const isWeak of [false, true]) {
    for (const fifth of FIFTHS) {
      const groups = deals.map((forecasts) =>
        forecasts.filter(
          (it) => it.isWeak === isWeak && Math.min(4, Math.floor(5 * it.chance)) === fifth,
        ),
      );
      const all = groups.flat();
      if (all.length === 0) continue;
      const gap = (outcome: 'won' | 'fairlyWon'): string =>
        groupedMean(groups.map((group) => group.map((it) => it[outcome] - it.chance)));
      const said = percent(mean(all.map(({ chance }) => chance)));
      const size = `${all.length} in ${groups.filter(({ length }) => length > 0).length} deals`;
      figures[`${isWeak ? 'weak play' : 'hints'}, from ${20 * fifth}%`] =
        `said ${said}; won ${gap('won')}; without luck ${gap('fairlyWon')}; ${size}`;
    }
  }
  return figures;
}

export function summariseReviews(deals: Reviewed[]): Figures {
  return {
    'mistakes flagged in play by hints': String(sum(deals.map((it) => it.flaggedHints))),
    'puzzles in the games of hints': String(sum(deals.map((it) => it.hintedPuzzles))),
  };
}

export function summariseMistakes(deals: Tried[][]): Figures {
  const all = deals.flat();
  const count = (sign: number): number =>
    all.filter(({ leads }) => Math.sign(sum(leads)) === sign).length;
  return {
    'the better line won more often': shareWithInterval(count(1), all.length),
    'more often, as often, less often': [1, 0, -1].map(count).join(', '),
    'loss that was given, mean': percent(mean(all.map(({ loss }) => loss))),
    'loss in play, mean': groupedMean(all.map(({ leads }) => leads)),
  };
}

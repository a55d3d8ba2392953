import type { MistakeReason } from '../src';
import { groupedMean, mean, percent, quantile, shareWithInterval, sum } from './statistics';

type Figures = Record<string, string>;

export interface Forecast {
  chance: number;
  isWeak: boolean;
  won: number;
  fairlyWon: number;
}

export interface Reviewed {
  /** The time to play the deal by hints, to review that game, and to review the casual player's. */
  followMs: number;
  hintedMs: number;
  casualMs: number;
  /** Mistakes in the game of hints, and in the other games after hints took over. */
  flaggedHints: number;
  casual: { won: boolean; reasons: MistakeReason[] };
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
  const followMs = mean(deals.map((deal) => deal.followMs));
  const ratios = (key: 'hintedMs' | 'casualMs'): string => {
    const times = deals.map((deal) => deal[key]);
    return [quantile(times, 0.5), quantile(times, 1)]
      .map((ms) => (ms / followMs).toFixed(2))
      .join(', ');
  };
  const lost = deals.filter(({ casual }) => !casual.won);
  const figures: Figures = {
    'mistakes flagged in play by hints': String(
      deals.reduce((sum, it) => sum + it.flaggedHints, 0),
    ),
    'ms to follow hints through a game, mean': followMs.toFixed(0),
    'review of that game, as a ratio: median, most': ratios('hintedMs'),
    'review of a casual game, as a ratio: median, most': ratios('casualMs'),
    'lost casual games with a mistake': `${lost.filter(({ casual }) => casual.reasons.length > 0).length} of ${lost.length}`,
  };
  const reasons = deals.flatMap(({ casual }) => casual.reasons).sort();
  for (const reason of reasons) {
    figures[reason] = `${reasons.filter((other) => other === reason).length} of ${reasons.length}`;
  }
  return figures;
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

// The benchmark's `coach` engine: it reviews a casual player's game, and checks what the review says.
import type * as Core from '../src';
import { casualGame } from './casual-player';
import { mean, quantile, shareWithInterval, sum } from './statistics';

const LARGE_FALL = 0.3;

type Fall = 'named' | 'outranked' | 'hinted' | 'missed' | 'luck' | 'unexplained';

export interface CheckedReview {
  ms: number;
  isLost: boolean;
  puzzles: number;
  /** Each large fall of `winChance`. The last two kinds come with new cards. */
  falls: Fall[];
  wrongChances: number;
  chancesAtDeadEnds: number;
  lossesPastChance: number;
}

/** `core` may be an older build, which has no puzzles. */
export function checkReview(core: typeof Core, suits: Core.Suits, deal: number): CheckedReview {
  const game = casualGame(suits, deal);
  const start = performance.now();
  const { chances, mistakes, luck } = core.review(game);
  const puzzles = 'puzzlesOf' in core ? core.puzzlesOf(game).length : 0;
  const ms = performance.now() - start;

  const steps = core.stepsOf(game);
  const games = Array.from({ length: steps.length + 1 }, (_, step) => core.gameAt(game, step));
  const truth = games.map(core.winChance);
  const shown = games.map((_, at) => chances.findLast(({ step }) => step <= at)!.chance);
  const hidden = games.map(
    ({ table }) => table.stock.length + sum(table.columns.map((it) => it.down)),
  );

  function kindOf(step: number, fall: number): Fall {
    if (mistakes.some((mistake) => mistake.step === step)) return 'named';
    if (hidden[step + 1]! < hidden[step]!) {
      return luck.some((swing) => swing.step === step + 1) ? 'luck' : 'unexplained';
    }
    if (mistakes.filter(({ loss }) => loss >= fall).length >= 3) return 'outranked';
    const { action } = core.hint(games[step]!);
    return JSON.stringify(action) === JSON.stringify(steps[step]) ? 'hinted' : 'missed';
  }
  const isDeadEnd = (step: number): boolean =>
    games[step]!.table.stock.length === 0 && core.hint(games[step]!).reason === 'dead-end';

  return {
    ms,
    puzzles,
    isLost: core.status(game) !== 'won',
    falls: steps.flatMap((_, step) => {
      const fall = truth[step]! - truth[step + 1]!;
      return fall >= LARGE_FALL ? kindOf(step, fall) : [];
    }),
    wrongChances: shown.filter((chance, step) => chance !== truth[step]).length,
    chancesAtDeadEnds: shown.filter((chance, step) => chance > 0 && isDeadEnd(step)).length,
    lossesPastChance: mistakes.filter(({ step, loss }) => loss > shown[step]!).length,
  };
}

export function checkedFigures(reviews: CheckedReview[]): Record<string, string> {
  const falls = (...kinds: Fall[]): string =>
    kinds
      .map((kind) => reviews.flatMap((it) => it.falls).filter((it) => it === kind).length)
      .join(', ');
  const total = (key: keyof Omit<CheckedReview, 'falls' | 'isLost'>): string =>
    String(sum(reviews.map((review) => review[key])));
  const lost = reviews.filter(({ isLost }) => isLost);
  const times = reviews.map(({ ms }) => ms);
  return {
    'falls of 30 points: named, outranked, hinted, missed': falls(
      'named',
      'outranked',
      'hinted',
      'missed',
    ),
    'other such falls, on new cards: called luck, not': falls('luck', 'unexplained'),
    'steps that show another table’s chance': total('wrongChances'),
    'dead ends with a chance above 0': total('chancesAtDeadEnds'),
    'losses larger than the chance': total('lossesPastChance'),
    'lost games': String(lost.length),
    'of those, with a puzzle': shareWithInterval(
      lost.filter(({ puzzles }) => puzzles > 0).length,
      lost.length,
    ),
    'puzzles in all': total('puzzles'),
    'ms with puzzles: mean, median, most': [mean(times), quantile(times, 0.5), quantile(times, 1)]
      .map((ms) => ms.toFixed(0))
      .join(', '),
  };
}
